"""Text that the compression of a link may refer back to: field names, events and common words.

It is part of version 1 of the format. Changing one byte of it would break every link ever made,
so it does not follow the code. A name that it lacks only makes a link a little longer.
"""

DICTIONARY = (
    b'North ","South ","East ","West ","Great ","Little ","Old ","Young ","Black ","White ","Golde'
    b'n ","Silver ","Iron ","Steel ","Brass ","Copper ","Storm ","Thunder ","Shadow ","Night ","St'
    b'ar ","Cloud ","Wind ","Fire ","Steam ","Sky ","Sea ","Dragon ","Griffon ","Eagle ","Falcon "'
    b',"Hawk ","Raven ","Wolf ","Goblin ","Gnome ","Dwarf ","Pirates ","Raiders ","Guard ","Royal '
    b'","Imperial ","Party ","Heroes ","Enemies ","Green ","Blue ","Red ","Lady ","Lord ","Sir ","'
    b'Master ","Commander ","Lieutenant ","Sergeant ","Engineer ","Shipwright ","Driver ","Rider "'
    b',"Boarder ","Passenger ","Crewman ","Mate ","Captain ","Gunner ","Pilot Rock","Wall","Tower"'
    b',"Bridge","Hazard","Gap","Landing strip","Finish zone","Obstacle","Grapple","Grappling cable'
    b'","Cargo","Person","Vehicle","Creature","Weapon","Crossbow","Catapult","Harpoon","Mortar","R'
    b'ockets","Repeater","Breath","Ballista","Swivel gun","Tail gun","Nose cannon","Turret","Port '
    b'cannon","Starboard cannon","Cannon","Gun","1d6","1d8","1d10","2d8","3d8","2d6+2","4d6","6d6u'
    b'pkeep","quoted","free_roll","finish","set_down","added","removed","placed","edited","keeps_c'
    b'ontrol","too_low","knocked_off","ram_dodged","gets_clear","rammed","run_down","closes","side'
    b'swipe","head_on","starts_sinking","starts_running","slows_fall","pulls_out","sinks","sunk","'
    b'comes_to_rest","chase_starts","runs","chase_running","chase_escaped","chase_caught","chase_e'
    b'nded","chase_called_off","battle_joined","gets_away","earns_xp","all_earn_xp","gunners_earn_'
    b'xp","trains","hired","dismissed","paid_in","paid_out","split","weeks_pass","works","mends","'
    b'wreck_falls","stalls","still_stalled","keeps_pace_to_height","waived","loops","lands_jump_ba'
    b'dly","knocks_down","stopped_by","collision_mishap","drifts_to_height","slips","veers","misha'
    b'p_over","lock_held","crash_lands","take_off_failed","take_off_crash["avoids",{"unit":,"targe'
    b't":}]["captured",{"vehicle":},{"side":""}]["crash",{"unit":,"target":}]["crippled",{"unit":,'
    b'"system":}]["keeps_pace",{"unit":},{"distance":,"height":}]["lock_failed",{"weapon":,"target'
    b'":},{},[["attack",,[]],[[["attack",],["weapon",],["size",],["range ( ft)",]],,"AC "]]["lock_'
    b'lost",{"weapon":,"target":},{},[["attack",,[]],[[["attack",],["weapon",],["size",],["range ('
    b' ft)",]],,"AC "]]["lock_made",{"weapon":,"target":},{},[["attack",,[]],[[["attack",],["weapo'
    b'n",],["size",],["range ( ft)",]],,"AC "]]["shot_catastrophic",{"unit":,"weapon":,"target":},'
    b'{"damage":},[["attack",,[," hits"],["dodge",,[," hits"],["damage",,[,"doubled, less  armour"'
    b']]]["shot_dud",{"unit":,"weapon":,"target":},{},[["attack",,[," hit"],["damage",,[]]]["start'
    b's_falling",{"unit":}]["steps_aside",{"unit":,"vehicle":}]["lands",{"unit":},{"fall":},[["che'
    b'ck",,[]],[[["Pilot",]],,"DC "]]["occupants_hurt",{"unit":}]["pitches",{"unit":},{"way":"","d'
    b'egrees":,"heading":""},[["check",,[]],[[["Disable Device",],["pace (full, then full)",]],,"D'
    b'C , all at "]]["recovers",{"unit":}]["stands",{"unit":}]["turns_short",{"unit":},{"heading":'
    b'"","turned":,"degrees":,"direction":"left"},[["check",,[]],[[["Disable Device",],["pace (ful'
    b'l, then full)",]],,"DC , all at "]]["charges",{"unit":,"target":},{"distance":}]["falls_shor'
    b't",{"unit":,"target":},{},[["check",,[]],[[["Disable Device",],["pace (stopped, then full)",'
    b']],,"DC "]]["holds_on",{"unit":},{},[["check",,[]],[[["Balance",]],,"DC "]]["jam_cleared",{"'
    b'unit":,"weapon":}]["shaken_off",{"unit":,"vehicle":},{},[["check",,[]],[[["Balance",]],,"DC '
    b'"]]["stunned",{"unit":}]["takes_controls",{"unit":,"vehicle":}]["mishap",{"unit":},{"mishap"'
    b':"","penalty":}]["missed",{"unit":},{"manoeuvre":"","by":},[["check",,[]],[[["Disable Device'
    b'",]],,"DC "]]["moves_to_height",{"unit":},{"distance":,"height":}]["shot_mishap",{"unit":,"w'
    b'eapon":,"target":},{},[["attack",,[," hits"]]]["takes_off",{"unit":},{"distance":,"heading":'
    b'"","height":}]["turns",{"unit":},{"heading":"","turned":,"degrees":,"direction":"right"},[["'
    b'check",,[]],[[["Disable Device",],["pace (stopped, then half)",]],,"DC , all at "]]["drifts"'
    b',{"unit":},{"distance":,"height":}]["still_held",{"unit":},{},[["skill",,[]]]["control_regai'
    b'ned",{"unit":,"vehicle":},{},[["check",,[]],[[["Pilot",]],,"DC "]]["lock_out_of_reach",{"wea'
    b'pon":,"target":}]["rams",{"unit":,"target":},{"distance":}]["rider_share",{"unit":},{"place"'
    b':"","share":""}]["clears",{"unit":,"target":},{},[["check",,[]],[[["Disable Device",],["pace'
    b' (full, then full)",]],,"DC "]]["lands_jump",{"unit":},{},[["landing",,[]],[[["Disable Devic'
    b'e",],["pace (full, then full)",]],,"DC "]]["roll_made",{"unit":},{"skill":"","need":""},[["s'
    b'kill",,[," hit"]]]["collides",{"unit":,"target":},{"distance":}]["no_victor",{},{"side":""}]'
    b'["falls_last",{"unit":},{"speed":}]["mans",{"unit":,"weapon":}]["hit",{"unit":,"weapon":,"ta'
    b'rget":},{"hardness":},[["attack",,[],["damage",,[]],[[["attack",],["weapon",],["size",],["ra'
    b'nge ( ft)",]],,"AC "]]["shot_dodged",{"unit":,"weapon":,"target":},{},[["attack",,[," hits"]'
    b',["dodge",,[," hits"]]]["tiebreak",{"unit":},{"face":},[["check",,[]]]["knocked_prone",{"uni'
    b't":},{},[["check",,[]],[[["Balance",]],,"DC "]]["check_passed",{"unit":},{"skill":""},[["che'
    b'ck",,[]],[[["Balance",]],,"DC "]]["casts",{"unit":,"ship":},{},[["repair",,[," in all,  HP p'
    b'er "]]]["control_not_regained",{"unit":,"vehicle":},{"dc":},[["check",,[]],[[["Pilot",]],,"D'
    b'C "]]["hard_turn",{"unit":},{"direction":"right","turned":,"degrees":},[["check",,[]],[[["Pi'
    b'lot",]],,"DC "]]["evasion_ends",{"unit":}]["shakes",{"unit":},{"dc":},[["check",,[]],[[["Pil'
    b'ot",]],,""]]["condition_cleared",{"unit":},{"condition":""}]["evades",{"unit":},{"bonus":,"a'
    b'c":},[["check",,[]],[[["Disable Device",]],,"DC "]]["victory",{},{"side":""}]["hard_turn_sho'
    b'rt",{"unit":},{"direction":"right","turned":,"degrees":},[["check",,[]],[[["Pilot",]],,"DC "'
    b']]["roll_failed",{"unit":},{"skill":"","need":""},[["skill",,[," hits"]]]["secures",{"unit":'
    b'}]["broke_free",{"unit":},{},[["skill",,[]]]["complex_stunt_failed",{"unit":},{"dodge":,"ac"'
    b':},[["check",,[]],[[["Pilot",]],,"DC "]]["dodge_ends",{"unit":}]["rolls_over",{"unit":},{},['
    b'["check",,[]],[[["Disable Device",]],,"DC "]]["doubles",{"unit":},{"distance":},[["check",,['
    b']],[[["Disable Device",]],,"DC "]]["control_lost",{"unit":},{"dc":}]["hits_gap",{"unit":,"ta'
    b'rget":},{"speed":},[["damage",,[]]]["disabled",{"unit":},{"cause":"crash"}]["impact",{"unit"'
    b':},{"dice":"","armor":,"damage":},[["damage",,[," hits"]]]["hits_ground",{"unit":}]["runs_aw'
    b'ay",{"unit":},{"distance":}]["crawls",{"unit":},{"distance":},[["speed",,[]]]["climbs",{"uni'
    b't":},{"distance":,"heading":"","height":}]["stall_crash",{"unit":},{"distance":}]["shot_hit"'
    b',{"unit":,"weapon":,"target":},{"damage":},[["attack",,[," hits"],["damage",,[,"less  armour'
    b'"]]]["boards",{"unit":,"vehicle":}]["complex_stunt",{"unit":},{"dodge":,"ac":},[["check",,[]'
    b'],[[["Pilot",]],,"DC "]]["dives",{"unit":},{"distance":,"height":,"heading":""}]["unharmed",'
    b'{"unit":}]["falls",{"unit":},{"speed":,"height":}]["unsecures",{"unit":}]["check_failed",{"u'
    b'nit":},{"skill":""},[["check",,[]],[[["Balance",]],,"DC "]]["shot_miss",{"unit":,"weapon":,"'
    b'target":},{},[["attack",,[," hits"]]]["pace",{"unit":},{"pace":""}]["miss",{"unit":,"weapon"'
    b':,"target":},{},[["attack",,[]],[[["attack",],["weapon",],["size",],["range ( ft)",]],,"AC "'
    b']]["hit_hard",{"unit":,"weapon":,"target":},{"hardness":},[["attack",,[],["damage",,[]],[[["'
    b'attack",],["weapon",],["size",],["range ( ft)",]],,"AC "]]["initiative",{"unit":},{"total":}'
    b',[["check",,[]],[[["modifier",]],,""]]["leaves",{"unit":,"vehicle":}]["readied",{"unit":,"we'
    b'apon":,"target":}]["fled",{"unit":}]["station",{"unit":},{"station":""}]["surrendered",{"uni'
    b't":}]["condition_set",{"unit":},{"condition":""}]["heads",{"unit":},{"distance":,"height":,"'
    b'heading":""}]["damage",{"unit":},{"damage":,"hp":,"max_hp":,"cause":"guns"}]["speed",{"unit"'
    b':},{"distance":},[["speed",,[]]]["let_go",{"unit":,"target":}]["round",{},{"round":}]["moves'
    b'",{"unit":},{"distance":}]["gm_roll",{"unit":},{"expression":"","total":}]["grapples",{"unit'
    b'":,"target":},{"dc":}]["healed",{"unit":},{"points":,"hp":,"max_hp":}]["turn",{"unit":}]"sky'
    b'","sea","ground","hits","opposed","sum","by_cause","max_hp","crash","off","attack","cautious'
    b'","ram","flee","biplane","interceptor","bomber","gunship","gyrocopter","skiff","airship","sa'
    b'ucer","glider","ornithopter","balloon","rocket","dragon","griffon","galleon","sloop","ironcl'
    b'ad","submarine","cart","buggy","tank","walker","drill","monowheel","locomotive","kraken","ma'
    b'n","giant","great_giant","titanic","air","water","controls","inside","deck","outside","belte'
    b'd","secured","none","crew","mate","front","right","rear","left","all","rock","wall","running'
    b'","escaped","caught","ended","earned","declared","standard","free","always","confirmed","fin'
    b'e","diminutive","tiny","small","medium","large","huge","gargantuan","colossal","stopped","ha'
    b'lf","full","double","perfect","good","average","poor","clumsy","standing","holding"],[null,n'
    b'ull,null,"["helm","gm",["settings name columns rows backdrop gunnery dodge_rams normal_damag'
    b'e ground xp_table","clock name round active finisher winner","pending name action unit input'
    b's answers typed","vehicle name x y hidden side max_hp hp heading height initiative initiativ'
    b"e_bonus tiebreak last_turn conditions surrendered autopilot veiled shape pilot seats size to"
    b"p_speed speed fall_speed move_left acted odd_diagonal lowest_risked armor medium engine_crip"
    b'pled helm_crippled flightless sinking purse week ram_bonus ram_guard","person name x y hidde'
    b"n side max_hp hp heading height initiative initiative_bonus tiebreak last_turn conditions su"
    b"rrendered autopilot veiled aboard station secured prone size top_speed speed fall_speed move"
    b"_left acted odd_diagonal lowest_risked helm gunner dodge repair spell_dice spell_sides restr"
    b'aint hired shares xp gold stunned","weapon name aboard gunner skill related damage range arc'
    b' fixed rate reload shots jammed crippled ready_in fired trained_on","grapple name aboard hol'
    b'der dc","obstacle name x y hidden columns rows shape top","finish name x y hidden columns ro'
    b'ws","creature name x y hidden side max_hp hp heading height initiative initiative_bonus tieb'
    b"reak last_turn conditions surrendered autopilot veiled shape pilot seats size top_speed spee"
    b"d fall_speed move_left acted odd_diagonal lowest_risked armor medium engine_crippled helm_cr"
    b'ippled flightless sinking purse week sides in_control stunned","skill name aboard sides xp",'
    b'"pursuit name quarry pursuer gap outcome","entry name aboard week what who received paid pur'
    b'se xp"],[["["machinery","gm",["settings name columns rows backdrop reading reactions mishaps'
    b'","vehicle name x y hidden side max_hp hp heading height initiative initiative_bonus tiebrea'
    b"k last_turn conditions surrendered autopilot veiled shape pilot seats size ac hardness speed"
    b" strength move_actions spent moved odd_diagonal flies landed last_speed fallen tried_pulling"
    b"_out profession climbs hovers pace last_pace boosted mishap drift_speed evasion committed ma"
    b'noeuvred halted pitch","person name x y hidden side max_hp hp heading height initiative init'
    b"iative_bonus tiebreak last_turn conditions surrendered autopilot veiled aboard station secur"
    b"ed prone size ac hardness speed strength move_actions spent moved odd_diagonal attack moves "
    b"standard steering disable_device trained profession profession_bonus dexterity stable last_s"
    b'peed","weapon name aboard gunner damage bonus increment arc fixed melee readied","hazard nam'
    b'e x y hidden columns rows size top hardness","gap name x y hidden columns rows dc","strip na'
    b'me x y hidden columns rows"],[["["stunts","gm",["settings name columns rows backdrop top_dc '
    b"fog wind rain poor_light fog_dc wind_dc rain_dc poor_light_dc improper_zone_dc rope_bonus ho"
    b'ok_bonus","vehicle name x y hidden side max_hp hp heading height initiative initiative_bonus'
    b" tiebreak last_turn conditions surrendered autopilot veiled shape pilot seats size ac hardne"
    b"ss speed strength move_actions spent moved odd_diagonal flies landed last_speed fallen tried"
    b"_pulling_out maneuverability powered dodge control_dc control_failures stunts straight swung"
    b' level_owed","person name x y hidden side max_hp hp heading height initiative initiative_bon'
    b"us tiebreak last_turn conditions surrendered autopilot veiled aboard station secured prone s"
    b"ize ac hardness speed strength move_actions spent moved odd_diagonal attack moves standard s"
    b'teering pilot_skill balance climb grip rope hook stunts","weapon name aboard gunner damage b'
    b'onus increment arc fixed melee readied needs_lock lock","cargo name x y hidden side max_hp h'
    b"p heading height initiative initiative_bonus tiebreak last_turn conditions surrendered autop"
    b"ilot veiled aboard station secured prone size ac hardness speed strength move_actions spent "
    b"moved odd_diagonal attack moves standard steering pilot_skill balance climb grip rope hook s"
    b'tunts"],[[""players",["settings name columns rows","clock name round active","vehicle name x'
    b' y side max_hp hp heading height initiative last_turn"," encounter"],["Clock"],["'
)
