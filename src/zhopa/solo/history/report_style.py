"""The look of the HTML report: the table's felt, gold and red."""

STYLE = """
:root { --gold: #f2c14e; --red: #cc1632; --muted: #b0ccbe; --line: #ffffff24; color-scheme: dark }
.side0 { --side: #40be8c } .side1 { --side: #5ca4ec }
.side2 { --side: #d678be } .side3 { --side: #f09840 }
.side4 { --side: #dee458 } .side5 { --side: #e2daff }
* { box-sizing: border-box; margin: 0; print-color-adjust: exact }
body {
  background: #0b3825 radial-gradient(110% 700px at 50% 0, #23875d, #0b3825) no-repeat;
  color: #fafaf5; font: 17px/1.35 "Fira Sans", "Segoe UI", Roboto, system-ui, sans-serif;
}
main { max-width: 980px; margin: auto; padding: 44px 16px 60px }
header { text-align: center; margin-bottom: 28px }
h1 { font-size: 32px; margin-top: 20px }
h2 { font-size: 24px; margin: 36px 4px 12px }
h3 { font-size: 19px }
.panel {
  background: #061e16d8; border: 1px solid var(--line); border-radius: 16px; padding: 16px 20px;
  min-width: 0; break-inside: avoid;
}
.note { color: var(--muted); font-size: 15px; overflow-wrap: anywhere }
ul.panel { padding-left: 38px } li + li { margin-top: 6px }
.fact { display: inline-block }
.name { display: block; position: relative; padding-left: 18px; font-weight: 600;
  overflow-wrap: anywhere }
.name::before {
  content: ""; position: absolute; left: 0; top: calc(.7em - 5px); width: 10px; height: 10px;
  border-radius: 50%; background: var(--side);
}

.word { display: inline-flex; gap: 4px }
.word > * { width: 1.6em; border-radius: .3em; font-style: normal; font-weight: 800;
  line-height: 2; text-align: center }
.word b { background: var(--red) }
.word i { background: #ffffff12; color: #7a988a }
.logo { font-size: 44px; gap: 8px }
.logo b { background: #fffbf0; color: var(--red); border-radius: 10px; box-shadow: 0 6px 16px #0006;
  transform: rotate(-3deg) }
.logo b:nth-child(even) { color: #241c0c }
.logo b:nth-child(1) { transform: translateY(8px) rotate(-9deg) }
.logo b:nth-child(3) { transform: rotate(3deg) }
.logo b:nth-child(4) { transform: translateY(8px) rotate(9deg) }

.place { display: flex; align-items: center; gap: 16px; margin-top: 10px; padding-block: 12px }
.place div { flex: 1; min-width: 0 }
.place .name { font-size: 21px }
.place strong { flex: none; width: 44px; border-radius: 50%; background: #ffffff1c; font-size: 22px;
  line-height: 44px; text-align: center }
.place1 { border-color: var(--gold) }
.place1 strong { background: var(--gold); color: #241c0c }

svg { display: block; width: calc(100% - 32px); margin: 0 0 10px 32px; overflow: visible }
svg text { fill: #fafaf5; font-size: 11px; text-anchor: middle }
svg .axis { fill: #7a988a }
svg rect { fill: var(--side) }
.zero { stroke: #ffffff40 }
.limit { stroke: #ff806880; stroke-dasharray: 4 4 }
.letter rect { fill: var(--red) }
.letter text { fill: #ff8068; font-size: 18px; font-weight: 800 }
.halved rect, .zeroed rect, .halved text, .zeroed text { fill: var(--gold); font-weight: 700 }

.rounds { display: grid; gap: 12px;
  grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr)) }
table { width: 100%; border-collapse: collapse }
th { color: var(--muted); font-size: 13px; font-weight: 400; padding-left: 10px; text-align: right }
tr + tr td { border-top: 1px solid var(--line); height: 48px }
td:first-child { width: 100%; max-width: 0 }
.seat { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 6px; padding: 3px 0 }
.seat .name { min-width: min(7.6em, 100%); font-weight: 400; overflow: hidden;
  text-overflow: ellipsis; white-space: nowrap }
.points, .score { font-variant-numeric: tabular-nums; text-align: right }
.points { color: var(--muted) }
.score { padding-left: 12px; font-size: 19px; font-weight: 700 }
.card {
  display: inline-block; width: 26px; margin: 1px 3px 1px 0; padding: 3px 0; border-radius: 4px;
  background: #fffbf0; color: #241c0c; font-size: 15px; font-weight: 700; line-height: 1;
  text-align: center; vertical-align: middle;
}
.red { color: var(--red) }
.free { opacity: .55 }
.star { color: var(--gold); font-size: 22px }
mark { display: inline-block; padding: 2px 9px; border-radius: 12px; background: var(--gold);
  color: #241c0c; font-size: 13px; font-weight: 600; vertical-align: middle }
mark.letter { background: var(--red); color: #fff }
@media (max-width: 600px) {
  .dense .stands text, .dense .minor { display: none }
  .panel { padding-inline: 12px } .place { flex-wrap: wrap; gap: 6px 12px }
  .place div { flex-basis: 70% } .place .word { margin-left: 56px; font-size: 13px }
}
"""
