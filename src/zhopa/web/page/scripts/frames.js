// The shapes of what the server sends, as in docs/protocol.md. Only the type checker reads this.

/**
 * @typedef {{type: string, [field: string]: unknown}} Request
 * @typedef {Record<string, unknown>} Rules Those that are not standard.
 * @typedef {{mode: string, seats: number, letters: number, turn_seconds: number, rules: Rules, word: string}} Options
 * @typedef {{id: number, name: string, face?: string}} Person
 * @typedef {Person & {queue?: number, seat?: number, away?: boolean}} Spectator
 * @typedef {Person & {games: number, wins: number, spelled: number}} TallyRow
 * @typedef {{kind: string, seat: number, card?: string, suit?: string, count?: number}} GameEvent
 * @typedef {{points: number, added: number, fate: string, score: number, letters: number}} Count
 * @typedef {{winner: number | null, counts: (Count | null)[]}} SheetRow
 * @typedef {[seat: number | null, words: string, replacesLast?: boolean]} LogLine
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} [id]
 * @property {string} [bot]
 * @property {boolean} [away]
 * @property {boolean} [stand_in]
 * @property {boolean} [autoplay]
 * @property {boolean} [left]
 *
 * @typedef {object} Listing
 * @property {string} code
 * @property {string} name
 * @property {string} mode
 * @property {number} seats
 * @property {number} taken
 * @property {string} stage
 * @property {Rules} [rules]
 *
 * @typedef {Listing & {type: "preview", owner?: string, free: boolean, locked?: boolean, faces?: string[], word?: string}} Preview
 *
 * @typedef {object} Room
 * @property {"room"} type
 * @property {string} code
 * @property {number | null} seat
 * @property {string} name
 * @property {string} mode
 * @property {string} stage
 * @property {(Seat | null)[]} players
 * @property {number | null} owner
 * @property {boolean} [yours]
 * @property {number} letters
 * @property {number} turn_seconds
 * @property {Rules} [rules]
 * @property {string} [word]
 * @property {boolean} [private]
 * @property {number} you
 * @property {number} [owner_id]
 * @property {Spectator[]} [spectators]
 * @property {TallyRow[]} [tally]
 * @property {boolean} [locked]
 * @property {boolean} [rotation]
 * @property {boolean} [turn_limit]
 * @property {boolean} [stalled]
 * @property {{names: string[], faces: (string | null)[], sides: number[], limit: number}} words
 *
 * @typedef {object} ResultLine
 * @property {number} seat
 * @property {string} points
 * @property {string} change
 * @property {string} [way_out]
 * @property {string} [hand_note]
 * @property {string} [score_note]
 *
 * @typedef {object} StateWords
 * @property {(LogLine | null)[]} log
 * @property {string} [prompt]
 * @property {Record<string, string>} [why]
 * @property {string} [points]
 * @property {string} [title]
 * @property {ResultLine[]} [results]
 * @property {string} [verdict]
 * @property {{seats: number[], lead: string, who: string, also?: string}} [ceremony]
 *
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} number
 * @property {number | null} seat
 * @property {number | null} turn
 * @property {string[]} legal
 * @property {string[]} hand
 * @property {number[]} counts
 * @property {string | null} top
 * @property {string[]} under
 * @property {number} stock
 * @property {number[]} scores
 * @property {number[]} letters
 * @property {boolean} finished
 * @property {GameEvent[]} events
 * @property {number} round
 * @property {number} dealer
 * @property {number} [debt]
 * @property {string} [order]
 * @property {number} [order_turns]
 * @property {string} [step]
 * @property {boolean} [until] This turn draws until a card fits.
 * @property {number} [clock]
 * @property {number} [wait]
 * @property {number} [deal_in]
 * @property {string[][]} [hands]
 * @property {SheetRow[]} [sheet]
 * @property {number[]} [places]
 * @property {StateWords} words
 *
 * @typedef {{type: "welcome", token: string, room?: string, links?: string[], build: string}} Welcome
 * @typedef {Person & {type: "chat", text: string, seat?: number, old?: boolean, ref?: string}} Said
 * @typedef {Person & {type: "react", emoji: string, seat?: number}} Reacted
 *
 * @typedef {Welcome | Preview | Room | State | Said | Reacted
 *   | {type: "rooms", rooms: Listing[]}
 *   | {type: "waiting", seats: number[], seconds?: number}
 *   | {type: "paused", name: string, seconds?: number, break?: boolean}
 *   | {type: "countdown", seat: number, seconds?: number}
 *   | {type: "resumed", clock?: number}
 *   | {type: "record" | "missed", record: {started?: string}}
 *   | {type: "left", why: string}
 *   | {type: "error", code: string, names?: string[]}
 *   | {type: "pong" | "closing"}} Frame
 */

export {};
