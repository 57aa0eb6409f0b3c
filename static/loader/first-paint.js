// Paints the bars and a board as Python will, from the note that it left.
// The build supplies DEFAULTS, the settings, and FRAMING, the constants of game/ui/board/framing.py.
import { coveredRows } from "./cells.js";
import { remembered } from "./remembered.js";
import { _ } from "./words.js";

const byId = (id) => document.getElementById(id);
const slot = (id, name) => byId(id).querySelector(`[data-slot="${name}"]`);

/** Nothing is painted for the address of a screen. */
export function paintAhead() {
  for (const { firstChild, dataset } of document.querySelectorAll("[data-early]")) {
    firstChild.data = _(dataset.text);
  }
  const note = { ...DEFAULTS, names: [_("Beginner"), _("Easy")], ...remembered() };
  const game = /^#?\/?$/.test(location.hash) ? note : linkedGame();
  if (!game) return;
  const [width, height, mines, shape, outline] = game.board;
  // Only Python can draw any other board, and a square drawn in its place could take a tap.
  const squares = (!shape || shape === "square") && !outline;
  const newcomer = !remembered().board || remembered("tips").due === "GOAL";
  const digits = (number) => (note.theme === "classic" ? String(number).padStart(3, "0") : number);
  const { clientWidth, clientHeight } = byId("scroller");
  const style = getComputedStyle(byId("scroller"));
  const [perch, reserve] = ["--perch", "--reserve"].map((name) => Number(style.getPropertyValue(name)));
  const view = frame(width, height, { width: clientWidth, height: clientHeight, perch, reserve }, note, lastPlace(game));

  byId("mines-left").textContent = game.counter ?? digits(mines);
  byId("timer").textContent = game.timer ?? digits(0);
  byId("mode").ariaPressed = note.flag_mode;
  byId("game").toggleAttribute("data-flagging", note.flag_mode);
  byId("game").toggleAttribute("data-switch", note.flag_mode || note.mouse_switch);
  byId("game").toggleAttribute("data-untimed", Boolean(note.hide_timer));
  byId("fit").hidden = !squares || (!view.overflows && view.size >= view.fitted);
  byId("jump").hidden = !squares || !view.overflows;
  surround(view, clientWidth, clientHeight);
  if (game === note && newcomer && byId("tips")) welcome();
  if (game.paused) cover(game);
  else if (squares && view.playable) fill(view);
  [slot("caption", "name").textContent, slot("caption", "rules").textContent] = game.names ?? [];
  for (const tab of byId("levels").children) tab.ariaCurrent = tab.firstChild.textContent === game.names?.[0];
}

/** A newcomer can read the goal while Python starts. */
function welcome() {
  slot("tips", "lead").textContent = _("Open every cell that has no mine.");
  slot("tips", "rest").textContent = _("Start anywhere: the first cell is safe.");
  delete byId("tips").dataset.idle;
}

function surround({ size, across, down, overflows }, width, height) {
  const beside = Math.min(across.before, width - across.before - across.count * size);
  const sizes = overflows ? [0, width, height] : [down.before, width - 2 * beside, down.count * size];
  byId("game").style.cssText =
    `--above: ${sizes[0]}px; --across: ${sizes[1]}px; --down: ${sizes[2]}px; --room: ${width}px`;
}

function linkedGame() {
  const [screen, query] = location.hash.split("?");
  const asked = new URLSearchParams(query);
  const [width, height, mines] = ["w", "h", "mines"].map((name) => Number(asked.get(name)));
  const isSide = (side) => Number.isInteger(side) && side >= 2 && side <= FRAMING.MAX_SIDE;
  if (screen !== "#/play" || !isSide(width) || !isSide(height)) return null;
  return { board: [width, height, mines, asked.get("shape"), asked.get("outline")], ...(!mines && { counter: "" }) };
}

function lastPlace({ board: [width, height] }) {
  const noted = Object.values(remembered("places")).at(-1);
  return noted?.[0] === width && noted[1] === height ? noted.slice(2) : [null, width / 2, height / 2];
}

function frame(width, height, room, { cell_size, fit_board }, [zoom, x, y]) {
  const { MARGIN, CLEARANCE, WHOLE, LARGEST_FIT, SMALLEST_FIT, SMALLEST_PLAYABLE } = FRAMING;
  const fit = (columns, rows) =>
    Math.min((room.width - 2 * MARGIN) / columns, (room.height - 2 * MARGIN) / rows, LARGEST_FIT);
  const turned = fit(height, width) > FRAMING.WORTH_TURNING * fit(width, height);
  const [columns, rows] = turned ? [height, width] : [width, height];
  const whole = columns * rows <= WHOLE;
  const roomy = Math.max((room.height - 2 * MARGIN) / rows - room.reserve / rows, FRAMING.COMFORTABLE);
  const fitted = Math.floor(Math.min(fit(columns, rows), roomy));
  const smallest = whole ? SMALLEST_FIT : SMALLEST_PLAYABLE;
  const usual = fit_board && fitted >= smallest ? fitted : cell_size;
  const size = zoom === FRAMING.FITTED ? fitted : (zoom ?? usual);

  const centre = (count, space, spot, perch, reserve) => {
    const spare = (space - count * size) / 2;
    const before = spare < MARGIN ? CLEARANCE : Math.max(MARGIN, Math.floor((2 * spare - reserve) * perch));
    const aim = Math.max(0, Math.floor(CLEARANCE + spot * size - space / 2 + 0.5));
    const scroll = spare < MARGIN ? Math.min(aim, 2 * (CLEARANCE - spare)) : 0;
    const first = whole ? 0 : Math.max(0, Math.floor((scroll - before) / size));
    const end = whole ? count : Math.min(count, Math.ceil((scroll - before + space) / size));
    return { count, before, scroll, first, end, overflows: spare < 0 };
  };
  const across = centre(columns, room.width, turned ? y : x, 0.5, 0);
  const down = centre(rows, room.height, turned ? x : y, room.perch, room.reserve);
  const overflows = across.overflows || down.overflows;
  return { turned, size, fitted, across, down, overflows, playable: size >= smallest };
}

function fill(view) {
  const { size, across, down, overflows } = view;
  byId("board").innerHTML = coveredRows(view);
  byId("board").style.cssText = `--cell: ${size}px; width: ${across.count * size}px;
    height: ${down.count * size}px; padding: ${down.first * size}px 0 0 ${across.first * size}px`;
  byId("ground").style.padding = `${down.before}px ${across.before}px`;
  byId("scroller").toggleAttribute("data-scrolls", overflows);
  if (across.scroll || down.scroll) byId("scroller").scrollTo(across.scroll, down.scroll);
}

function cover({ names = [], cleared = [0, ""] }) {
  byId("game").dataset.phase = byId("board").dataset.status = "paused";
  byId("cover-text").textContent = _("Paused");
  slot("cover", "game").textContent = names.join(" · ");
  [byId("cover").querySelector("progress").value, slot("cover", "cleared").textContent] = cleared;
  byId("cover").hidden = false;
}
