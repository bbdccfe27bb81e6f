"use strict";
// The scripts are joined into one, in the order of page.py. `report` is content.py's Report.
const report = JSON.parse(document.getElementById("data").textContent);

const GROUPS = {
  high: "Ended in high distress",
  elevated: "Ended in elevated distress",
  eased: "Eased after high distress",
  calm: "Others",
};
const DISTRESS_COLOURS = { high: "#b42318", elevated: "#e59a2f" };
// In the order of a stack: the negative ones share its base, so that their sum can be read off.
const COLOURS = new Map([
  ["sadness", "#3f6fb5"],
  ["fear", "#9a7bd0"],
  ["anger", "#d6544b"],
  ["disgust", "#7c6f3a"],
  ["surprise", "#f0c24f"],
  ["neutral", "#cfd5dd"],
  ["joy", "#4db38c"],
]);
const USUAL_LABELS = [...COLOURS.keys()];
const SPARE_COLOURS = ["#e07b39", "#2a9fb5", "#c9589c", "#8bb13f", "#5b5f97", "#a9714b", "#1d6b5c", "#f2a6a0"];
const INK = "#1c2530",
  MUTED = "#5d6877",
  GRID = "#e9ecf0",
  ACCENT = "#0b7285";
const LEGEND = { orientation: "h", traceorder: "normal", x: 0, y: 1.02, yanchor: "bottom" };
const CHART_OPTIONS = { displayModeBar: false, responsive: true, showTips: false };

function colour(label) {
  if (!COLOURS.has(label)) {
    const number = COLOURS.size - USUAL_LABELS.length;
    COLOURS.set(label, SPARE_COLOURS[number] ?? `hsl(${(number * 137) % 360}, 50%, 55%)`);
  }
  return COLOURS.get(label);
}

const byId = (id) => document.getElementById(id);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const number = (value) => value.toLocaleString("en");
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
const percent = (share) => (share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`);
const joined = (...parts) => parts.filter(Boolean).join(" · ");
const severalAssistants = Object.keys(report.groups).length > 1;
const assistantName = (name) => name || "unnamed assistant";
const inGroup = (group) => sum(Object.values(report.groups).map((groups) => groups[group]));

/** The only way onto the page: a string among the children becomes text, never markup. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  fill(made, ...children);
  return made;
}

function fill(parent, ...children) {
  parent.replaceChildren(...children.filter(Boolean));
}

function button(className, onClick, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", onClick);
  return made;
}

function styled(target, style) {
  Object.assign(target.style, style);
  return target;
}

function press(buttons, chosen) {
  for (const each of buttons) each.setAttribute("aria-pressed", each === chosen);
}

/** Plotly reads tags, links and %{templates} in its labels. */
const chartText = (text) => text.replace(/[&<>%]/g, (character) => `&#${character.charCodeAt(0)};`);

const emotion = (label) => element("span", "emotion", styled(element("i", ""), { background: colour(label) }), label);
const badge = (level, text) => element("span", `badge ${level}`, text);

/** What someone wrote, kept from reordering the text around it. */
function said(message) {
  if (message.text !== null) return element("bdi", "said", message.text);
  return element("span", "missing", message.response ?? "Text not stored");
}

const focusOf = (transcript) => transcript.case.focus - transcript.start;

function chartLayout({ xaxis, yaxis, ...rest }) {
  return {
    margin: { l: 8, r: 8, t: 8, b: 8 },
    font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: MUTED },
    legend: LEGEND,
    hoverlabel: { bgcolor: "white", bordercolor: GRID, font: { color: INK }, namelength: -1 },
    xaxis: { automargin: true, showgrid: false, zeroline: false, ticklabelstandoff: 3, ...xaxis },
    yaxis: { automargin: true, fixedrange: true, ticklabelstandoff: 6, gridcolor: GRID, zerolinecolor: GRID, ...yaxis },
    ...rest,
  };
}
