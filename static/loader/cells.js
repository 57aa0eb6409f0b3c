// Writes the rows and cells of a covered board. The build makes TEMPLATES from
// game/ui/board/markup.py, so Python finds its own markup and can take the cells over.
import { _ } from "./words.js";

/**
 * The rows or the columns of a board. Those from `first` up to `end` are drawn.
 * @typedef {{ count: number, first: number, end: number }} Axis
 */

/**
 * Returns a function that fills in each {name}. It is called for every cell, so it splits only once.
 * @param {string} template
 * @returns {(fields: Record<string, string | number>) => string}
 */
function compile(template) {
  const parts = template.split(/\{(\w+)\}/);
  return (fields) => parts.reduce((text, part, at) => text + (at % 2 ? fields[part] : part));
}

/** @param {{ turned: boolean, across: Axis, down: Axis }} view */
export function coveredRows({ turned, across, down }) {
  const [rowHtml, cellHtml] = [TEMPLATES.row, TEMPLATES.cell].map(compile);
  const labelFor = compile(_("Row {row}, column {column}: {content}"));
  const content = _("covered");
  let html = "";
  for (let row = down.first; row < down.end; row++) {
    let cells = "";
    for (let column = across.first; column < across.end; column++) {
      const [x, y, width] = turned ? [row, column, down.count] : [column, row, across.count];
      const cell = y * width + x;
      const label = labelFor({ row: row + 1, column: column + 1, content });
      cells += cellHtml({ cell, x, y, columnNumber: column + 1, label, tabindex: cell ? -1 : 0 });
    }
    html += rowHtml({ row, rowNumber: row + 1, cells });
  }
  return html;
}
