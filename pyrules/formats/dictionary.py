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
    b'pkeep","quoted","free_roll","finish","captured","set_down","added","removed","placed","edite'
    b'd","lands","too_low","shot_dud","stunned","recovers","knocked_off","ram_dodged","gets_clear"'
    b',"rammed","run_down","closes","sideswipe","head_on","starts_sinking","starts_running","slows'
    b'_fall","sinks","sunk","comes_to_rest","chase_starts","runs","chase_running","chase_escaped",'
    b'"chase_caught","chase_ended","chase_called_off","battle_joined","gets_away","earns_xp","all_'
    b'earn_xp","gunners_earn_xp","trains","hired","dismissed","paid_in","paid_out","split","weeks_'
    b'pass","works","mends","keeps_pace_to_height","waived","loops","steps_aside","stopped_by","co'
    b'llision_mishap","slips","veers","mishap_over","knocked_over","stays_put","crash_lands","take'
    b'_off_failed","take_off_crash["avoids",{"unit":,"target":},{},[["check",,[]],[[["Disable Devi'
    b'ce",]],,"DC "]]["crash",{"unit":,"target":}]["crippled",{"unit":,"system":}]["keeps_control"'
    b',{"unit":},{"height":,"speed":},[["control",,[," hits"]]]["knocks_down",{"unit":,"target":},'
    b'{},[["check",,[],["resistance",,[]],[[["Strength",],["size",]],,"against "]]["lands_jump_bad'
    b'ly",{"unit":},{"by":},[["landing",,[]],[[["Disable Device",],["pace (full, then full)",]],,"'
    b'DC "]]["lock_failed",{"weapon":,"target":},{},[["attack",,[]],[[["attack",],["weapon",],["si'
    b'ze",],["range ( ft)",]],,"AC "]]["lock_lost",{"weapon":,"target":},{},[["attack",,[]],[[["at'
    b'tack",],["weapon",],["size",],["range ( ft)",]],,"AC "]]["occupants_hurt",{"unit":}]["shot_c'
    b'atastrophic",{"unit":,"weapon":,"target":},{"damage":},[["attack",,[," hits"],["dodge",,[," '
    b'hits"],["damage",,[,"doubled, less  armour"]]]["stands",{"unit":}]["starts_falling",{"unit":'
    b'}]["still_stalled",{"unit":},{},[["check",,[]],[[["Pilot",]],,"DC "]]["takes_controls",{"uni'
    b't":,"vehicle":}]["charges",{"unit":,"target":},{"distance":}]["drifts_to_height",{"unit":},{'
    b'"distance":,"height":}]["holds_on",{"unit":},{},[["check",,[]],[[["Balance",]],,"DC "]]["loc'
    b'k_held",{"weapon":,"target":},{},[["attack",,[]],[[["attack",],["weapon",],["size",],["range'
    b' ( ft)",]],,"AC "]]["lock_out_of_reach",{"weapon":,"target":}]["pitches",{"unit":},{"way":""'
    b',"degrees":,"heading":""}]["pulls_out",{"unit":},{},[["check",,[]],[[["Pilot",]],,"DC "]]["t'
    b'urns_short",{"unit":},{"heading":"","turned":,"degrees":,"direction":"right"},[["check",,[]]'
    b',[[["Disable Device",],["pace (full, then full)",]],,"DC "]]["falls_short",{"unit":,"target"'
    b':},{},[["check",,[]],[[["Disable Device",],["pace (stopped, then half)",]],,"DC "]]["jam_cle'
    b'ared",{"unit":,"weapon":}]["lock_made",{"weapon":,"target":},{},[["attack",,[]],[[["attack",'
    b'],["weapon",],["size",],["range ( ft)",]],,"AC "]]["moves_to_height",{"unit":},{"distance":,'
    b'"height":}]["shaken_off",{"unit":,"vehicle":},{},[["check",,[]],[[["Balance",]],,"DC "]]["ke'
    b'eps_pace",{"unit":},{"distance":,"height":}]["lands_jump",{"unit":},{},[["landing",,[]],[[["'
    b'Disable Device",],["pace (full, then full)",]],,"DC "]]["shot_mishap",{"unit":,"weapon":,"ta'
    b'rget":},{},[["attack",,[," hits"]]]["clears",{"unit":,"target":},{},[["check",,[]],[[["Disab'
    b'le Device",],["pace (full, then full)",]],,"DC "]]["turns",{"unit":},{"heading":"","turned":'
    b',"degrees":,"direction":"left"},[["check",,[]],[[["Disable Device",],["pace (stopped, then h'
    b'alf)",]],,"DC "]]["wreck_falls",{"unit":},{"distance":},[["damage",,[]]]["control_regained",'
    b'{"unit":,"vehicle":},{},[["check",,[]],[[["Pilot",]],,"DC "]]["rams",{"unit":,"target":},{"d'
    b'istance":}]["takes_off",{"unit":},{"distance":,"heading":"","height":}]["no_victor",{},{"sid'
    b'e":""}]["rider_share",{"unit":},{"place":"","share":""}]["still_held",{"unit":},{},[["skill"'
    b',,[]]]["collides",{"unit":,"target":},{"speed":},[["damage",,[," in all, no hardness comes o'
    b'ff"]]]["knocked_prone",{"unit":},{},[["check",,[]],[[["Balance",]],,"DC "]]["roll_failed",{"'
    b'unit":},{"skill":"","need":""},[["skill",,[," hits"]]]["roll_made",{"unit":},{"skill":"","ne'
    b'ed":""},[["skill",,[," hits"]]]["falls_last",{"unit":},{"speed":}]["missed",{"unit":},{"mano'
    b'euvre":"","dc":,"by":},[["check",,[]],[[["Disable Device",]],,"DC "]]["mans",{"unit":,"weapo'
    b'n":}]["hit",{"unit":,"weapon":,"target":},{"hardness":},[["attack",,[],["damage",,[]],[[["at'
    b'tack",],["weapon",],["size",],["range ( ft)",]],,"AC "]]["broke_free",{"unit":},{},[["skill"'
    b',,[]]]["hard_turn_short",{"unit":},{"direction":"right","turned":,"degrees":},[["check",,[]]'
    b',[[["Pilot",]],,"DC "]]["mishap",{"unit":},{"mishap":"","penalty":}]["shakes",{"unit":},{"dc'
    b'":},[["check",,[]],[[["Pilot",]],,""]]["rolls_over",{"unit":},{},[["check",,[]],[[["Disable '
    b'Device",]],,"DC "]]["shot_dodged",{"unit":,"weapon":,"target":},{},[["attack",,[," hits"],["'
    b'dodge",,[," hits"]]]["casts",{"unit":,"ship":},{},[["repair",,[," in all,  HP per "]]]["tieb'
    b'reak",{"unit":},{"face":},[["initiative",,[]]]["runs_away",{"unit":},{"distance":}]["victory'
    b'",{},{"side":""}]["complex_stunt_failed",{"unit":},{"dodge":,"ac":},[["check",,[]],[[["Pilot'
    b'",]],,"DC "]]["condition_cleared",{"unit":},{"condition":""}]["control_not_regained",{"unit"'
    b':,"vehicle":},{"dc":},[["check",,[]],[[["Pilot",]],,"DC "]]["drifts",{"unit":},{"distance":,'
    b'"height":}]["doubles",{"unit":},{"distance":},[["check",,[]],[[["Disable Device",]],,"DC "]]'
    b'["control_lost",{"unit":},{"dc":}]["dodge_ends",{"unit":}]["evasion_ends",{"unit":}]["stalls'
    b'",{"unit":},{"distance":,"height":}]["check_passed",{"unit":},{"skill":""},[["check",,[]],[['
    b'["Balance",]],,"DC "]]["secures",{"unit":}]["hard_turn",{"unit":},{"direction":"right","turn'
    b'ed":,"degrees":},[["check",,[]],[[["Pilot",]],,"DC "]]["climbs",{"unit":},{"distance":,"head'
    b'ing":"","height":}]["evades",{"unit":},{"bonus":,"ac":},[["check",,[]],[[["Disable Device",]'
    b'],,"DC "]]["falls",{"unit":},{"speed":,"height":}]["crawls",{"unit":},{"distance":},[["speed'
    b'",,[]]]["hits_gap",{"unit":,"target":},{"speed":},[["damage",,[," in all, no hardness comes '
    b'off"]]]["hits_ground",{"unit":}]["impact",{"unit":},{"dice":"","armor":,"damage":},[["damage'
    b'",,[," hits"]]]["stall_crash",{"unit":},{"distance":}]["complex_stunt",{"unit":},{"dodge":,"'
    b'ac":},[["check",,[]],[[["Pilot",]],,"DC "]]["fled",{"unit":}]["shot_hit",{"unit":,"weapon":,'
    b'"target":},{"damage":},[["attack",,[," hits"],["damage",,[,"less  armour"]]]["boards",{"unit'
    b'":,"vehicle":}]["miss",{"unit":,"weapon":,"target":},{},[["attack",,[]],[[["attack",],["weap'
    b'on",],["size",],["range ( ft)",]],,"AC "]]["unsecures",{"unit":}]["check_failed",{"unit":},{'
    b'"skill":""},[["check",,[]],[[["Balance",]],,"DC "]]["hit_hard",{"unit":,"weapon":,"target":}'
    b',{"hardness":},[["attack",,[],["damage",,[]],[[["attack",],["weapon",],["size",],["range ( f'
    b't)",]],,"AC "]]["shot_miss",{"unit":,"weapon":,"target":},{},[["attack",,[," hits"]]]["unhar'
    b'med",{"unit":}]["disabled",{"unit":},{"cause":"crash"}]["dives",{"unit":},{"distance":,"heig'
    b'ht":,"heading":""}]["pace",{"unit":},{"pace":""}]["initiative",{"unit":},{"total":},[["initi'
    b'ative",,[]],[[["modifier",]],,""]]["leaves",{"unit":,"vehicle":}]["surrendered",{"unit":}]["'
    b'station",{"unit":},{"station":""}]["condition_set",{"unit":},{"condition":""}]["readied",{"u'
    b'nit":,"weapon":,"target":}]["heads",{"unit":},{"distance":,"height":,"heading":""}]["damage"'
    b',{"unit":},{"damage":,"hp":,"max_hp":,"cause":"guns"}]["speed",{"unit":},{"distance":},[["sp'
    b'eed",,[]]]["gm_roll",{"unit":},{"expression":"","total":}]["moves",{"unit":},{"distance":}]['
    b'"healed",{"unit":},{"points":,"hp":,"max_hp":}]["let_go",{"unit":,"target":}]["round",{},{"r'
    b'ound":}]["grapples",{"unit":,"target":},{"dc":}]["turn",{"unit":}]"sky","sea","ground","hits'
    b'","opposed","sum","by_cause","max_hp","crash","off","attack","cautious","ram","flee","biplan'
    b'e","interceptor","bomber","gunship","gyrocopter","skiff","airship","saucer","glider","ornith'
    b'opter","balloon","rocket","dragon","griffon","galleon","sloop","ironclad","submarine","cart"'
    b',"buggy","tank","walker","drill","monowheel","locomotive","kraken","man","giant","great_gian'
    b't","titanic","air","water","controls","inside","deck","outside","belted","secured","none","c'
    b'rew","mate","front","right","rear","left","all","rock","wall","running","escaped","caught","'
    b'ended","earned","declared","standard","free","always","confirmed","fine","diminutive","tiny"'
    b',"small","medium","large","huge","gargantuan","colossal","stopped","half","full","double","p'
    b'erfect","good","average","poor","clumsy","standing","holding"],[null,null,null,"["helm","gm"'
    b',["settings name columns rows backdrop gunnery dodge_rams normal_damage ground xp_table","cl'
    b'ock name round active finisher winner","pending name action unit inputs answers typed","vehi'
    b"cle name x y hidden side max_hp hp heading height initiative initiative_bonus tiebreak last_"
    b"turn conditions surrendered autopilot veiled shape pilot seats size top_speed speed fall_spe"
    b"ed move_left acted odd_diagonal lowest_risked armor medium engine_crippled helm_crippled fli"
    b'ghtless sinking purse week ram_bonus ram_guard","person name x y hidden side max_hp hp headi'
    b"ng height initiative initiative_bonus tiebreak last_turn conditions surrendered autopilot ve"
    b"iled aboard station secured prone size top_speed speed fall_speed move_left acted odd_diagon"
    b"al lowest_risked helm gunner dodge repair spell_dice spell_sides restraint hired shares xp g"
    b'old stunned","weapon name aboard gunner skill related damage range arc fixed rate reload sho'
    b'ts jammed crippled ready_in fired trained_on","grapple name aboard holder dc","obstacle name'
    b' x y hidden columns rows shape top","finish name x y hidden columns rows","creature name x y'
    b" hidden side max_hp hp heading height initiative initiative_bonus tiebreak last_turn conditi"
    b"ons surrendered autopilot veiled shape pilot seats size top_speed speed fall_speed move_left"
    b" acted odd_diagonal lowest_risked armor medium engine_crippled helm_crippled flightless sink"
    b'ing purse week sides in_control stunned","skill name aboard sides xp","pursuit name quarry p'
    b'ursuer gap outcome","entry name aboard week what who received paid purse xp"],[["["machinery'
    b'","gm",["settings name columns rows backdrop reading reactions mishaps","vehicle name x y hi'
    b"dden side max_hp hp heading height initiative initiative_bonus tiebreak last_turn conditions"
    b" surrendered autopilot veiled shape pilot seats size ac hardness speed strength move_actions"
    b" spent moved odd_diagonal flies landed last_speed fallen tried_pulling_out profession climbs"
    b' hovers pace last_pace boosted mishap drift_speed evasion committed manoeuvred halted pitch"'
    b',"person name x y hidden side max_hp hp heading height initiative initiative_bonus tiebreak '
    b"last_turn conditions surrendered autopilot veiled aboard station secured prone size ac hardn"
    b"ess speed strength move_actions spent moved odd_diagonal attack moves standard steering disa"
    b'ble_device trained profession profession_bonus dexterity stable last_speed","weapon name abo'
    b'ard gunner damage bonus increment arc fixed melee readied","hazard name x y hidden columns r'
    b'ows size top hardness","gap name x y hidden columns rows dc","strip name x y hidden columns '
    b'rows"],[["["stunts","gm",["settings name columns rows backdrop top_dc fog wind rain poor_lig'
    b'ht fog_dc wind_dc rain_dc poor_light_dc improper_zone_dc rope_bonus hook_bonus","vehicle nam'
    b"e x y hidden side max_hp hp heading height initiative initiative_bonus tiebreak last_turn co"
    b"nditions surrendered autopilot veiled shape pilot seats size ac hardness speed strength move"
    b"_actions spent moved odd_diagonal flies landed last_speed fallen tried_pulling_out maneuvera"
    b'bility powered dodge control_dc control_failures stunts straight swung level_owed","person n'
    b"ame x y hidden side max_hp hp heading height initiative initiative_bonus tiebreak last_turn "
    b"conditions surrendered autopilot veiled aboard station secured prone size ac hardness speed "
    b"strength move_actions spent moved odd_diagonal attack moves standard steering pilot_skill ba"
    b'lance climb grip rope hook stunts","weapon name aboard gunner damage bonus increment arc fix'
    b'ed melee readied needs_lock lock","cargo name x y hidden side max_hp hp heading height initi'
    b"ative initiative_bonus tiebreak last_turn conditions surrendered autopilot veiled aboard sta"
    b"tion secured prone size ac hardness speed strength move_actions spent moved odd_diagonal att"
    b'ack moves standard steering pilot_skill balance climb grip rope hook stunts"],[[""players",['
    b'"settings name columns rows","clock name round active","vehicle name x y side max_hp hp head'
    b'ing height initiative last_turn"," encounter"],["Clock"],["'
)
