// Users' text goes into the page only as text nodes.
// The server's offsets count code points, so a text is sliced as an array of them.

const PAUSE = 120; // ms after a key, before asking
const SHOWN = 4; // candidates, besides the word as typed
const DECADES = 10; // that a log bar spans
const WORD = /[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+)*/gu;

const byId = (id) => document.getElementById(id);
const cards = [];
let shown = null; // the question that the cards answer
let pending = new AbortController();
let timer;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

async function post(path, question, signal) {
  const response = await fetch(path, { method: "POST", body: JSON.stringify(question), signal });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

function showFault(error) {
  const reason = error instanceof TypeError ? "the server does not answer" : error.message;
  byId("fault").textContent = `Nothing new can be shown: ${reason}.`;
}

// Asks about each prior, and drops the answers to any earlier question.
async function askAll(ask, show) {
  pending.abort();
  const { signal } = (pending = new AbortController());
  try {
    const answers = await Promise.all(cards.map((card) => ask(card.prior, signal)));
    if (signal.aborted) return;
    byId("fault").textContent = "";
    cards.forEach((card, n) => show(card, answers[n]));
  } catch (error) {
    if (!signal.aborted) showFault(error);
  }
}

function correct() {
  const question = { text: byId("text").value.toWellFormed(), format: byId("format").value };
  return askAll(
    (prior, signal) => post("check", { ...question, prior }, signal),
    (card, { findings }) => {
      shown = question;
      card.corrected.replaceChildren(...marked([...question.text], findings));
      card.sum.replaceChildren();
    },
  );
}

function* marked(letters, findings) {
  let at = 0;
  for (const { start, end, original, replacement, level } of findings) {
    if (start < at) continue;
    yield* unchanged(letters.slice(at, start).join(""), at);
    const button = wordButton(level === "typo" ? replacement : original, start, end, level);
    button.title = level === "typo" ? `typed as ${original}` : "a doubt";
    yield button;
    at = end;
  }
  yield* unchanged(letters.slice(at).join(""), at);
}

function* unchanged(text, offset) {
  let done = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const gap = text.slice(done, index);
    const start = offset + [...gap].length;
    offset = start + [...word].length;
    done = index + word.length;
    yield gap;
    yield wordButton(word, start, offset, "");
  }
  yield text.slice(done);
}

function wordButton(word, start, end, level) {
  const button = element("button", level, word);
  button.span = { start, end };
  button.addEventListener("click", () => explain(button.span));
  return button;
}

const overlap = (one, other) => one.start < other.end && other.start < one.end;

function explain(span) {
  if (shown.text !== byId("text").value.toWellFormed()) return; // new cards are on their way
  return askAll(
    (prior, signal) => weighed({ ...shown, prior }, span, signal),
    (card, sum) => {
      for (const button of card.corrected.children) button.ariaPressed = overlap(button.span, span);
      card.sum.replaceChildren(...described(sum));
    },
  );
}

// `explain` has the words in doubt. For any other, `suggest` finds the rivals that it beat.
async function weighed(question, span, signal) {
  const { words } = await post("explain", question, signal);
  const word = words.find((each) => overlap(each, span));
  if (word) {
    const typed = word.candidates.find((each) => each.word === word.original);
    if (typed) typed.log_prior += word.evidence;
    return word;
  }
  const letters = [...question.text];
  let original = letters.slice(span.start, span.end).join("");
  let asked = { ...question, at: span.start };
  if (question.format === "query") {
    const start = letters.lastIndexOf("\n", span.start) + 1;
    original = letters.slice(start).join("").split("\n")[0].trim();
    asked = { ...question, text: original };
  }
  const { suggestions } = await post("suggest", asked, signal);
  return { original, chosen: original, candidates: suggestions };
}

function* described({ original, chosen, level, reason, candidates }) {
  const kept = level === "doubt" ? " is a doubt" : " is kept";
  const outcome = level === "typo" ? [" becomes ", element("b", "", chosen || "nothing")] : [kept];
  yield element("p", "", element("b", "", original), ...outcome, reason ? `: ${reason}.` : ".");
  if (!candidates.length) return;
  const table = byId("table").content.cloneNode(true);
  const logPriors = candidates.map((each) => each.log_prior ?? -Infinity);
  const priors = logPriors.map((each) => Math.exp(each - Math.max(...logPriors)));
  const total = priors.reduce((sum, each) => sum + each);
  candidates.forEach(({ word, log_likelihood, probability }, rank) => {
    if (rank >= SHOWN && word !== original) return;
    const name = element("th", "", word || "(nothing)");
    name.scope = "row";
    if (word === original) name.append(element("small", "", "as typed"));
    const cells = [
      logBar("prior", priors[rank] / total),
      logBar("likelihood", Math.exp(log_likelihood ?? -Infinity)),
      bar("posterior", probability, percent(probability)),
    ];
    table.querySelector("tbody").append(element("tr", word === chosen ? "chosen" : "", name, ...cells));
  });
  yield table;
}

function bar(kind, share, label) {
  const filled = element("div", `bar ${kind}`);
  filled.style.width = `${100 * Math.min(Math.max(share, 0), 1)}%`;
  return element("td", "", label, element("div", "track", filled));
}

function logBar(kind, value) {
  const label = value >= 0.001 ? value.toPrecision(2) : value.toExponential(1);
  return bar(kind, 1 + Math.log10(value) / DECADES, label);
}

function percent(share) {
  if (share > 0.999) return ">99.9%";
  return share < 0.001 ? "<0.1%" : `${(100 * share).toFixed(1)}%`;
}

try {
  const { priors } = await (await fetch("health")).json();
  for (const prior of priors) {
    const card = byId("card").content.firstElementChild.cloneNode(true);
    const [title, corrected, sum] = card.children;
    title.textContent = prior;
    cards.push({ prior, corrected, sum });
    byId("priors").append(card);
  }
  byId("alone").hidden = priors.length > 1;
  byId("format").addEventListener("change", correct);
  byId("text").addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(correct, PAUSE);
  });
  await correct();
} catch (error) {
  showFault(error);
}
