// A hint is given in stages: a nudge if it is the first, then each step of its chain, then what to write.

/** Each has its words, its cells, its layer, and the label of the button that leads on. */
export function stagesOf({ view, question }) {
  const { hint } = view.result;
  if (!hint) return [];
  const steps = (hint.steps ?? []).map((step, index, all) => ({
    ...step,
    title: `Step ${index + 1} of ${all.length}`,
    layer: `step-${index + 1}`,
    forward: "Go on",
  }));
  const isNudged = view.nudge && !question.followed.length;
  return [
    ...(isNudged ? [{ ...view.nudge, title: "A nudge", layer: "nudge", forward: "Show me" }] : []),
    ...steps,
    { ...hint, title: hint.technique, layer: "hint", forward: "Next hint" },
  ];
}
