/* What is wrong with the layout of the open dialog, or else of the screen. */
() => {
  document.getAnimations().forEach((animation) => animation.cancel());
  // The real one comes only with the next frame.
  dispatchEvent(new Event("resize"));
  const within = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const smallestText = Math.min(innerWidth, innerHeight) > 700 ? 14 : 12;
  // A longer word may be broken, and a longer name may end in an ellipsis.
  const ORDINARY = 12;
  const layoutFaults = new Set();
  const report = (fault, element) =>
    layoutFaults.add(`${fault}: <${element.localName} ${element.className}> ${element.textContent.slice(0, 40)}`);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
  const onShow = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !lineage(element).some((each) => getComputedStyle(each).clipPath === "inset(50%)");
  const spills = (inner, outer, slack) => ({
    sideways: inner.left < outer.left - 2 || inner.right > outer.right + 2,
    upright: inner.top < outer.top - slack || inner.bottom > outer.bottom + slack,
  });

  for (const control of within.querySelectorAll("button, input, select, textarea, a")) {
    if (!onShow(control)) continue;
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) report("small", control);
    const mayScroll = lineage(control.parentElement).some((each) => scrolls(each) && each.dataset.scrolls);
    if (left < 0 || right > innerWidth || (!mayScroll && (top < 0 || bottom > innerHeight)))
      report("off the screen", control);
    else if (!mayScroll) {
      const uppermost = document.elementFromPoint(left + width / 2, top + height / 2);
      if (!control.contains(uppermost)) report("covered", control);
    }
  }

  for (const field of within.querySelectorAll(":placeholder-shown")) {
    if (!onShow(field)) continue;
    field.value = field.placeholder;
    if (field.scrollWidth > field.clientWidth + 1 || field.scrollHeight > field.clientHeight + 4)
      report(`the hint "${field.placeholder}" is cut off`, field);
    field.value = "";
  }

  for (const part of within.querySelectorAll("*:not(textarea)")) {
    const tall = part.scrollHeight - part.clientHeight;
    const wide = part.scrollWidth - part.clientWidth;
    if (scrolls(part)) {
      if (tall > 4 && !part.dataset.scrolls) report("scrolls with no cue", part);
      if (wide > 4 && getComputedStyle(part).overflowX !== "hidden") report("scrolls sideways", part);
      if (tall > 4 && part.clientHeight < 30) report("scrolls in a slit", part);
    } else if (part.matches(".game-body section") && (tall > 12 || wide > 24)) report("overflows", part);
  }

  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text; (text = texts.nextNode()); ) {
    const element = text.parentElement;
    if (!text.data.trim() || element.closest("select, textarea") || !onShow(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < smallestText - 0.05) report(`text of ${size.toFixed(1)} px`, element);

    for (const { 0: word, index } of text.data.matchAll(/[\p{Script=Latin}\d]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, ...others] = range.getClientRects();
      const broken = others.some(({ top }) => Math.abs(top - first.top) > size / 2);
      if (broken && word.length <= ORDINARY && !/\S{30}/.test(text.data))
        report(`"${word}" is broken`, element);
    }

    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    let mayScroll = false;
    let trimmed = false;
    for (const frame of lineage(element)) {
      const style = getComputedStyle(frame);
      if (style.overflowX === "visible" && !frame.matches("button, .score, .card, .panel, .dialog-box, .handover-card")) continue;
      mayScroll ||= scrolls(frame);
      const { sideways, upright } = spills(box, frame.getBoundingClientRect(), size * 0.3);
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") {
        const ordinary = frame.textContent.length <= ORDINARY && !frame.closest("[aria-hidden]");
        if (ordinary && frame.scrollWidth > frame.clientWidth + 1) report("shortened", element);
        trimmed = true;
        break;
      }
      // A picture may run off its edge, and a list may fade out.
      trimmed = element.closest("[aria-hidden]") || style.maskImage !== "none";
      if (trimmed) break;
      if (sideways || (upright && !mayScroll)) report("cut off", element);
      if (frame === within) break;
    }
    const uppermost = document.elementFromPoint(box.left + box.width / 2, box.bottom - size / 2);
    const over = uppermost?.closest(".button");
    if (over && !over.contains(element) && !mayScroll && !trimmed) report("under a button", element);
  }
  return [...layoutFaults];
};
