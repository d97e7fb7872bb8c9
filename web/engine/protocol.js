/**
 * What the page and Python say to each other. Only types: `pyrules/page/` makes the values.
 *
 * A request is `{op: "module.function", ...arguments}` and its answer is a Reply.
 * Places are in squares, x east and y south. Headings are degrees clockwise from north.
 *
 * | op | arguments | result |
 * |---|---|---|
 * | `fights.example` | `ruleset` | |
 * | `fights.new` | `ruleset`, `name` | |
 * | `fights.rulesets` | | `{id, title, summary}[]` |
 * | `play.select` | `unit` (an id, or null for whoever's turn it is) | |
 * | `play.act` | `command`, `typed` (true to ask for physical dice) | the id of a piece that it added |
 * | `play.answer` | `answer` (see Question) | |
 * | `play.undo`, `play.redo` | | |
 * | `play.revisit` | `future` (a Future's id) | |
 * | `play.older` | | (the view's log grows at its start) |
 * | `play.offer` | `command` (with its fields' values as inputs) | Offer, worked out again |
 * | `play.preview` | `command` | Preview |
 * | `play.foresee` | `command`, which is likely to come next | |
 * | `play.sheet` | `sheet` (an id from the view) | Block[] |
 * | `play.measure` | `start`, `end` (squares) | the range, as text |
 * | `play.survey` | | `{id, text}[]`: each thing on the board, in words |
 * | `dice.odds` | `expression` | Chart |
 * | `forms.form` | `piece` (an id; 0 is the settings), or `kind` and `aboard` for a new one | Form |
 * | `forms.check` | `kind`, `values`, `changed` (a field's name) | FormCheck |
 *
 * The commands that the page makes up itself:
 *
 * | action | unit | inputs |
 * |---|---|---|
 * | `end_turn` (rolls initiative in round 0) | | |
 * | `roll` | | `expression` |
 * | `add` | | `kind`, `aboard`, `values` (a free square is found near `values.x`, `values.y`) |
 * | `muster` | | `bundle` (a unit and its parts), `copies`, `side`, `x`, `y`, `heading` |
 * | `edit` | any piece | `values` (only those that changed) |
 * | `place` | | `units` (ids), `dx`, `dy` |
 * | `remove` | | `pieces` (ids) |
 */

/**
 * @typedef {object} Reply
 * @property {any} [result]
 * @property {ViewPatch} [view] Present when something to be seen has changed.
 * @property {any} [save] Present when there is something to store.
 * @property {Problem} [error] Nothing has changed.
 */

/**
 * @typedef {object} Problem
 * @property {string} message A whole sentence, for an alert.
 * @property {string} [field] The name of the input at fault.
 * @property {string} [problem] What to say beside that input.
 */

/**
 * @typedef {object} Command
 * @property {string} action
 * @property {number | null} [unit]
 * @property {Record<string, unknown>} [inputs] Text is sent as typed; Python reads it.
 */

/**
 * The view comes whole each time, but for tokens and log lines, which come as changes.
 * @typedef {object} ViewPatch
 * @property {boolean} fresh Forget all earlier tokens and lines: another fight is open.
 * @property {Scene} scene
 * @property {Token[]} tokens New and changed ones.
 * @property {number[]} gone Ids of tokens that are no more.
 * @property {{keys: string[], lines: LogLine[], more: boolean}} log The keys of all lines on
 *   show, oldest first; those lines not sent before; whether `play.older` would find more.
 * @property {Panel | null} panel For the selected unit or piece of terrain.
 * @property {Question | null} question While there is one, only answers and Undo are taken.
 * @property {{unit: number, points: Point[]}[]} trails Paths just travelled, to animate.
 */

/**
 * @typedef {object} Scene
 * @property {string} id
 * @property {string} name
 * @property {string} ruleset
 * @property {string} rulesetTitle
 * @property {"gm" | "players"} audience A players' view can be looked at, but not played.
 * @property {string} lengthUnit "ft" or "units".
 * @property {number} square The length of a square's side.
 * @property {number} columns The bounds run from 0 to this.
 * @property {number} rows
 * @property {"sky" | "sea" | "ground"} backdrop
 * @property {number} round 0 until initiative is rolled.
 * @property {number | null} active Whose turn it is.
 * @property {{id: number, initiative: number | null, name: string, side: string}[]} order
 *   A hostile rider is in it, though he is no token.
 * @property {string[]} sides A side's colour is its place in this list; "" is neutral.
 * @property {boolean} autopilot Whether this turn is the autopilot's.
 * @property {string | null} outcome Who has won, as a sentence.
 * @property {string | null} endTurnWarning What ending the turn now would bring about.
 * @property {Mark[]} marks Drawn at all times: grapples, locks, where a runaway is heading.
 * @property {{kind: string, label: string}[]} addable What can be put on the board.
 * @property {{id: string, title: string, icon: string}[]} sheets Extra pages of this rule set.
 * @property {string | null} undo What Undo would take back.
 * @property {string | null} redo
 * @property {Future[]} futures Lines of play that were undone and then left.
 */

/** @typedef {{id: number, label: string}} Future */
/** @typedef {[number, number]} Point */
/** @typedef {"plain" | "good" | "warn" | "bad"} Tone */

/**
 * @typedef {object} Badge
 * @property {string} icon One of: spin, stall, hook, shield, target, eye, ground, prone, rope,
 *   flag, wreck, wrench, power, speed, note. An unknown one is drawn as a note.
 * @property {string} text
 * @property {Tone} tone
 */

/**
 * Something on the board. People aboard are no tokens, but show in their vehicle's `riders`.
 * @typedef {object} Token
 * @property {number} id
 * @property {"unit" | "terrain"} layer
 * @property {string} shape The silhouette; for terrain: wall, rock, hazard, gap, strip, finish.
 * @property {string} name
 * @property {string} side
 * @property {number} x The north-west corner of its footprint.
 * @property {number} y
 * @property {number} columns
 * @property {number} rows
 * @property {number | null} heading
 * @property {number} height Above the ground; for terrain, its top.
 * @property {[number, number] | null} health Hit points left, and their maximum.
 * @property {boolean} out Disabled, surrendered or fled.
 * @property {boolean} hidden From the players.
 * @property {string} caption For terrain, such as "Jump DC 20".
 * @property {Badge[]} badges
 * @property {{id: number, name: string, side: string}[]} riders Those outside, and boarders.
 */

/**
 * A drawing over the board. Points are exact places, not corners. A ghost's x and y are a corner.
 * @typedef {{type: "path", points: Point[], tone: Tone, label?: string}
 *   | {type: "line", from: Point, to: Point, tone: Tone, dashed?: boolean, label?: string}
 *   | {type: "ghost", unit: number, x: number, y: number, heading: number, height: number}
 *   | {type: "arc", at: Point, heading: number, width: number, radius: number, label: string}
 *   | {type: "ray", at: Point, heading: number, weight: number, tone: Tone, label: string}
 *   | {type: "pin", at: Point, tone: Tone, label: string}} Mark
 */

/**
 * @typedef {object} Panel
 * @property {number} id
 * @property {string} name
 * @property {string} side
 * @property {string} subtitle
 * @property {{id: number, name: string} | null} aboard The vehicle that this person is on.
 * @property {{label: string, value: string}[]} figures AC, speed and the like.
 * @property {{label: string, left: number, most: number, unit: string}[]} budget For this turn.
 * @property {Badge[]} badges
 * @property {Crewman[]} crew Select one for his own actions.
 * @property {Offer[]} offers In order; those of one group stand together.
 * @property {Mark[]} marks Its weapons' arcs.
 */

/** @typedef {{id: number, name: string, side: string, role: string, badges: Badge[]}} Crewman */

/**
 * An action. To take it, send `{action, unit, inputs: {...fields' values, ...option.inputs}}`.
 * @typedef {object} Offer
 * @property {string} action
 * @property {number | null} unit
 * @property {string} label
 * @property {string} group Such as "Move", "Weapons", "Stunts", "Crew", "GM".
 * @property {string} cost Such as "standard action".
 * @property {string | null} refusal Why none of it can be done now; then it has no options.
 * @property {Field[]} fields After one changes, `play.offer` gives the options' new odds.
 * @property {Option[]} options One button each. A lone one may have no label.
 * @property {Aim | null} aim If set, it is aimed at a square: inputs are x, y, heading, height.
 */

/**
 * @typedef {object} Option
 * @property {string} label
 * @property {string} row Options with the same row stand together: "Left", "Right", a weapon.
 * @property {Record<string, unknown>} inputs
 * @property {string | null} refusal
 * @property {string | null} warning Something that it will bring about, to show on the button.
 * @property {boolean} chosen In a row of settings, the one that is in force.
 * @property {string} need Such as "DC 20".
 * @property {Odds | null} success
 * @property {Odds | null} risk Its worst result.
 * @property {number | null} target The token that it is aimed at.
 */

/** @typedef {{label: string, percent: string, share: number}} Odds */

/**
 * @typedef {object} Aim
 * @property {Squares[]} reach Where the unit's corner can go, by tier, the cheapest first.
 *   A later tier includes the earlier ones.
 * @property {{value: number, low: number, high: number, step: number} | null} height
 *   The height that `reach` is for. Ask `play.offer` with the input `height` for another.
 */

/**
 * Bit `row * columns + column` of the hexadecimal number `bits` is square (x + column, y + row).
 * @typedef {{label: string, x: number, y: number, columns: number, bits: string}} Squares
 */

/**
 * What a command would do. It changes nothing.
 * @typedef {object} Preview
 * @property {string | null} refusal
 * @property {string} summary
 * @property {string | null} warning
 * @property {string} need
 * @property {Odds | null} success
 * @property {Odds | null} risk
 * @property {{label: string, value: number}[]} modifiers
 * @property {Mark[]} marks
 * @property {Chart[]} charts
 * @property {number[]} headings Those that a move to this square may end on.
 */

/** @typedef {{title: string, notes: string[], bars: Odds[]}} Chart */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {"whole" | "text" | "dice" | "flag" | "choice" | "list"} type
 * @property {string} label
 * @property {string} hint
 * @property {string} section
 * @property {any} value
 * @property {boolean} [optional]
 * @property {string} [unit]
 * @property {number} [low]
 * @property {number} [high]
 * @property {number} [step]
 * @property {{value: any, label: string, side?: string}[]} [choices]
 */

/**
 * @typedef {object} Form
 * @property {number | null} piece Null for a new one.
 * @property {string} kind
 * @property {string} title
 * @property {Field[]} fields
 * @property {{kind: string, label: string, pieces: {id: number, name: string}[]}[]} parts
 *   What it carries, by kind: crew, weapons. Each has a form of its own.
 */

/**
 * @typedef {object} FormCheck
 * @property {Record<string, string>} problems By field.
 * @property {Record<string, unknown>} follows Values that follow from the changed field.
 * @property {string} note Such as "Takes up 15 ft".
 */

/**
 * Answer a choice with `{choice: value}`. Answer dice with `{faces: "4 2 6"}` as typed (one
 * number is the sum, where `sumAllowed`), `{auto: "one"}` to have the app make this roll, or
 * `{auto: "rest"}` to have it make all that remain in this action.
 * @typedef {{type: "choice", prompt: string, choices: {value: string, label: string}[]}
 *   | {type: "dice", prompt: string, count: number, sides: number, sumAllowed: boolean}} Question
 */

/**
 * @typedef {object} LogLine
 * @property {string} key
 * @property {"round" | "turn" | "event"} level
 * @property {string} text What happened.
 * @property {string} sum Such as "18 + 12 Pilot = 30, DC 35".
 * @property {{label: string, sides: number, faces: number[], note: string}[]} dice
 * @property {Tone} tone
 * @property {string} side
 */

export {};
