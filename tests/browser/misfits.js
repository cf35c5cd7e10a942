// Run in a page. Lists the article's text that is cut off, or lies on other text, and the
// text that has to be scrolled sideways. Only tables and the editor may scroll.
(() => {
  const SLACK = 2; // pixels
  const found = new Set();
  const lines = [];
  const range = new Range(); // the page must keep each one up to date, so there is only one
  const unseen = ".rt-spoken, .rt-door, .headerlink, mjx-assistive-mml, .visually-hidden, .cm-announced";
  // These follow the window on a phone, over their explorer. Judge them in their own place.
  for (const node of document.querySelectorAll(".rt-numbers")) {
    if (getComputedStyle(node).position === "sticky") node.style.position = "static";
  }
  const walker = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT);

  /** What becomes of a line, by the first box round it that it does not fit in. */
  function fate(line, parent) {
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX } = getComputedStyle(box);
      if (overflowX === "visible" && box !== document.documentElement) continue;
      const { left, right } = box.getBoundingClientRect();
      if (line.left >= left - SLACK && line.right <= right + SLACK) continue;
      if (!/auto|scroll/.test(overflowX)) return "clipped";
      return parent.closest("table, .cm-editor") ? "away" : "scrolls";
    }
  }

  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    const text = node.data.trim().slice(0, 40);
    if (!text || parent.closest(unseen)) continue;
    if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    for (const line of range.getClientRects()) {
      const outcome = fate(line, parent);
      if (!outcome) lines.push({ line, text, node });
      else if (outcome !== "away") found.add(`${outcome}: ${text}`);
    }
  }

  // A line's box is taller than its letters, so boxes may share a third of their height.
  lines.sort((a, b) => a.line.top - b.line.top);
  lines.forEach(({ line: a, text, node }, i) => {
    for (let j = i + 1; lines[j]?.line.top < a.bottom; j++) {
      const b = lines[j].line;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - b.top;
      if (lines[j].node !== node && across > SLACK && down > Math.min(a.height, b.height) / 3) {
        found.add(`overlap: ${text} | ${lines[j].text}`);
      }
    }
  });
  return [...found];
})();
