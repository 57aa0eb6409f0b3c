// Lists what is wrong with the page as it stands. Given where the board was before a message came,
// it also checks that the board has kept still, and that the cells spoken of are in view.
async (before) => {
  // Until the game has answered the resize.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await document.fonts.ready;

  const SLACK = 1.5;
  const CONTROLS = "button, a, input, select, textarea";
  const BOXES = "button, .button, #menu a, .segments span, .card, .notice, .bar, .tip, #sheet, #replay";
  // These come after a card, and may have to be scrolled to.
  const EXTRAS = "#figures, #review, #splits, #findings, #scoreboard, #sheet ~ #odds-bar";
  const dialog = document.querySelector("dialog[open]");
  const screen = document.querySelector(".screen:not([hidden])");
  const roots = dialog ? [dialog] : screen ? [places, screen, notices] : [places, game];
  const shown = (element) => !element.closest(".board, .unseen, [data-kind=''], option")
    && element.checkVisibility({ visibilityProperty: true })
    && getComputedStyle(element).clipPath !== "inset(50%)"; // It is only for screen readers.
  const name = (element) =>
    `"${(element.ariaLabel || element.textContent || element.name).trim().slice(0, 40)}"`;
  const faults = new Set();

  /** What shows of a box. Only screens, dialogs and figures may keep some to be scrolled to. */
  function visible(box, element, report) {
    let { left, right, top, bottom } = box;
    let scrolls = false;
    for (let parent = element; parent; parent = parent.parentElement) {
      const style = getComputedStyle(parent);
      if (style.overflow === "visible" && parent !== document.body) continue;
      const edge = parent.getBoundingClientRect();
      scrolls ||= parent.matches(".screen-body, dialog");
      scrolls ||= parent.id === "side" && element.closest(EXTRAS);
      // The card's figures and the review scroll in a box of their own, which must itself fit.
      if (parent.matches("#figures, #findings")) {
        [top, bottom] = [top, bottom].map((y) => Math.min(Math.max(y, edge.top), edge.bottom));
      }
      const across = left < edge.left - SLACK || right > edge.right + SLACK;
      const down = top < edge.top - SLACK || bottom > edge.bottom + SLACK;
      if ((across && style.textOverflow !== "ellipsis") || (down && !scrolls)) report();
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      if (parent.id === "side") [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    return { left, right, top, bottom };
  }

  const parts = [];
  function add(element, box, isText) {
    const from = isText ? element : element.parentElement;
    const seen = visible(box, from, () => faults.add(`${name(element)} is cut off`));
    const holder = from.closest(BOXES)?.getBoundingClientRect();
    if (holder && (seen.left < holder.left - SLACK || seen.right > holder.right + SLACK)) {
      faults.add(`${name(element)} spills`);
    }
    parts.push({ element, isText, seen, scroller: element.closest(".screen-body") });
  }

  for (const root of roots) {
    for (const control of [...root.querySelectorAll(CONTROLS)].filter(shown)) {
      for (const box of control.getClientRects()) add(control, box, false);
    }
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      if (!data.trim() || !shown(parentElement)) continue;
      range.selectNode(texts.currentNode);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        add(parentElement, { left, right, top: top + height / 5, bottom: bottom - height / 5 }, true);
      }
    }
  }

  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  for (const control of parts.filter((part) => !part.isText)) {
    const own = control.element.closest("label") ?? control.element;
    for (const other of parts) {
      if (!overlap(control.seen, other.seen) || own.contains(other.element)) continue;
      // What scrolls meets what does not only if that reaches into the scrolling box.
      const [inner, outer] = control.scroller ? [control, other] : [other, control];
      const port = inner.scroller !== outer.scroller && inner.scroller.getBoundingClientRect();
      if (port && !overlap(outer.seen, port)) continue;
      // The top of the map stays put, and what has been scrolled passes under it.
      const pinned = [control, other].filter(({ element }) => element.closest(".path-lead"));
      if (pinned.length === 1 && pinned[0].scroller.scrollTop > 0) continue;
      faults.add(`${name(control.element)} overlaps ${name(other.element)}`);
    }
  }
  if (dialog || screen || !board.checkVisibility({ visibilityProperty: true })) return [...faults];

  const boxOf = (element) => element.getBoundingClientRect();
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
  });
  const view = shared(boxOf(scroller), { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  const now = boxOf(board);
  const fits = ({ left, right, top, bottom }, reach) =>
    Math.min(left - view.left, view.right - right, top - view.top, view.bottom - bottom) >= reach - 0.5;
  const where = ({ dataset }) => `cell ${dataset.x},${dataset.y}`;

  // Whatever is not the board's own counts, so a new kind of card needs no mention here.
  for (const element of document.body.querySelectorAll(":not(#scroller, #scroller *, #confetti, #confetti *, svg *)")) {
    if (element.contains(scroller) || !shown(element)) continue;
    let box = boxOf(element);
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      if (getComputedStyle(parent).overflow !== "visible") box = shared(box, boxOf(parent));
    }
    if (overlap(box, shared(view, now))) faults.add(`#${element.closest("[id]").id} covers the board`);
  }

  /** How far a cell's outline and sharp shadows reach beyond it. */
  function ring(cell) {
    const { outlineStyle, outlineWidth, outlineOffset, boxShadow } = getComputedStyle(cell);
    const spreads = [...boxShadow.matchAll(/0px 0px 0px ([\d.]+)px(?! inset)/g)].map(([, spread]) => Number(spread));
    return Math.max(0, ...spreads, outlineStyle === "none" ? 0 : parseFloat(outlineWidth) + parseFloat(outlineOffset));
  }
  const marked = [...board.querySelectorAll("[data-hint], [data-note], [data-state=exploded], :focus-visible")];
  for (const cell of marked) {
    // Where the board scrolls, the view's edge may pass anywhere.
    const atEdge = before || !scroller.hasAttribute("data-scrolls");
    if (atEdge && fits(boxOf(cell), 0) && !fits(boxOf(cell), ring(cell))) faults.add(`the ring of ${where(cell)} is cut`);
  }
  if (!before) return [...faults];

  const spokenOf = marked.filter((cell) => cell.matches("[data-hint], [data-note=tip], [data-state=exploded]"));
  for (const cell of spokenOf) if (!fits(boxOf(cell), 0)) faults.add(`${where(cell)} is out of view`);
  const [across, down] = [before.x - now.x, before.y - now.y];
  const hadToMove = spokenOf.map(boxOf).some(({ x, y, width, height }) =>
    !fits(new DOMRect(x + across, y + down, width, height), before.margin));
  if (before.width !== now.width || before.height !== now.height) faults.add("the board changed size");
  else if ((across || down) && !hadToMove) faults.add(`the board moved by ${-across}, ${-down}`);
  return [...faults];
}
