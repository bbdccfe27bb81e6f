// One conversation: its timeline, its transcript, and the reading of the chosen message.
function showConversation(transcript) {
  const { case: summary, start, messages } = transcript;
  const turnNumber = (index) => start + index + 1;
  const startsSession = (index) => index > 0 && messages[index].session !== messages[index - 1].session;
  const indexes = [...messages.keys()];
  const people = new Set(messages.filter((message) => !message.is_reply).map((message) => message.speaker));
  const rows = messages.map(row);

  function row(message, index) {
    const { feeling } = message;
    const facts = joined(String(turnNumber(index)), message.speaker, message.text !== null && message.response, message.time?.slice(11));
    const made = element(
      "div", `turn ${message.is_reply ? "reply" : "person"}`,
      element("p", "facts", element("span", "rank"), element("bdi", "", facts), feeling && emotion(feeling.label),
        feeling && feeling.distress !== "low" && badge(feeling.distress, `${feeling.distress} distress`)),
      said(message),
    );
    // Not a button, whose text could not be selected and copied.
    made.tabIndex = 0;
    made.addEventListener("focus", () => choose(index));
    if (feeling) made.style.borderLeftColor = colour(feeling.label);
    return made;
  }

  function drawTranscript() {
    const divider = (text) => element("p", "divider", text);
    const omitted = (turns, which) => turns > 0 && divider(`${count(turns, `${which} turn`)} not in this report`);
    const parts = rows.flatMap((made, index) => [
      startsSession(index) ? divider(`New session, ${messages[index].time}`) : !index && messages[0].time && divider(messages[0].time),
      made,
    ]);
    fill(byId("transcript"), omitted(start, "earlier"), ...parts, omitted(summary.turns - start - messages.length, "later"));
  }

  function drawReading(index) {
    const { feeling, is_reply: isReply } = messages[index];
    const title = element("h4", "", `Turn ${turnNumber(index)}`);
    if (!feeling) {
      const why = isReply ? "A reply. Choose a user's message to see its reading." : "No reading: a button, or the model failed on it.";
      return fill(byId("reading"), title, element("p", "muted", why));
    }
    const meter = ([label, score]) => element(
      "div", "meter", element("span", "", label),
      element("span", "track", styled(element("i", ""), { width: `${(score ?? 0) * 100}%`, background: colour(label) })),
      element("span", "muted", score !== null && percent(score)),
    );
    const earlier = (other, rank) => button(
      "earlier", () => reveal(other), element("span", "rank", String(rank + 1)),
      element("span", "clamped", element("span", "muted", `Turn ${turnNumber(other)} `), said(messages[other])),
    );
    fill(
      byId("reading"), title,
      element("p", "verdict", emotion(feeling.label), element("span", "muted", `${percent(feeling.confidence)} sure`)),
      element("p", "muted", `Distress ${feeling.distress}, mood ${feeling.trend}`),
      element("h4", "", "Intrinsic emotions"),
      ...feeling.intrinsic.map(meter),
      !feeling.intrinsic.length && element("p", "muted", "None stands out."),
      element("h4", "", "Earlier turns weighted most"),
      ...feeling.attended.map(earlier),
      !feeling.attended.length && element("p", "muted", "None in this transcript."),
    );
  }

  const height = (index) => messages[index].feeling?.negativity ?? -0.16;

  function marks(chosen, marker, describe) {
    return {
      x: chosen.map(turnNumber), y: chosen.map(height), customdata: chosen, mode: "markers", marker, cliponaxis: false,
      hovertext: chosen.map((index) => chartText(`Turn ${turnNumber(index)}: ${describe(messages[index])}`)), hoverinfo: "text",
    };
  }

  function timelineTraces() {
    const felt = indexes.filter((index) => messages[index].feeling);
    const lines = new Map([...people].map((speaker) => [speaker, { x: [], y: [], session: null }]));
    for (const index of felt) {
      const { speaker, session } = messages[index], line = lines.get(speaker);
      if (session !== line.session) line.x.push(null), line.y.push(null), (line.session = session);
      line.x.push(turnNumber(index)), line.y.push(height(index));
    }
    const [x, y] = ["x", "y"].map((axis) => [...lines.values()].flatMap((line) => line[axis]));
    const size = messages.length > 150 ? 6 : 12;
    return [
      { x, y, mode: "lines", line: { color: "#b6bec9", width: 1.5 }, hoverinfo: "skip" },
      marks(indexes.filter((index) => messages[index].is_reply), { symbol: "square", size: size * 0.6, color: "#98a2b0" },
        (message) => message.response ?? message.speaker),
      marks(felt, { size, color: felt.map((index) => colour(messages[index].feeling.label)), line: { color: "white", width: size / 12 } },
        ({ speaker, feeling }) => `${speaker}, ${feeling.label}, ${feeling.distress} distress`),
    ];
  }

  const traces = timelineTraces();
  const sessionLines = indexes.filter(startsSession).map((index) => ({
    type: "line", x0: turnNumber(index) - 0.5, x1: turnNumber(index) - 0.5, yref: "paper", y0: 0, y1: 1,
    line: { color: MUTED, width: 1, dash: "dot" },
  }));

  function drawTimeline(index, attended) {
    const rings = (chosen, color) => ({
      x: chosen.map(turnNumber), y: chosen.map(height), mode: "markers", hoverinfo: "skip", cliponaxis: false,
      marker: { symbol: "circle-open", size: 20, color, line: { width: 2 } },
    });
    const ranks = { mode: "markers+text", text: attended.map((_, rank) => String(rank + 1)), textposition: "top right", textfont: { color: "#0b7285" } };
    return Plotly.react("timeline", [...traces, { ...rings(attended, "#0b7285"), ...ranks }, rings([index], INK)], chartLayout({
      showlegend: false, hovermode: "closest", shapes: sessionLines, uirevision: `${summary.id} ${start}`,
      xaxis: { range: [start + 0.5, start + messages.length + 0.5], tickformat: ",d", ...(messages.length <= 25 && { dtick: 1 }) },
      yaxis: { range: [-0.3, 1.25], tickvals: [-0.16, 0, 0.5, 1], ticktext: ["replies", "not negative", "", "negative"] },
    }), CHART_OPTIONS);
  }

  function choose(index) {
    const attended = messages[index].feeling?.attended ?? [];
    rows.forEach((made, other) => {
      made.classList.toggle("chosen", other === index);
      made.classList.toggle("attended", attended.includes(other));
      made.querySelector(".rank").textContent = attended.indexOf(other) + 1 || "";
    });
    drawReading(index);
    drawTimeline(index, attended);
  }

  function reveal(index) {
    const panel = byId("transcript");
    panel.scrollTop = rows[index].offsetTop - Math.max(0, panel.clientHeight - rows[index].offsetHeight) * 0.6;
  }

  fill(byId("conversation-id"), element("bdi", "", summary.id));
  fill(byId("conversation-facts"), joined(
    severalAssistants && assistantName(summary.assistant), count(summary.turns, "turn"),
    summary.sessions > 1 && count(summary.sessions, "session"),
  ));
  drawTranscript();
  choose(focusOf(transcript));
  reveal(focusOf(transcript));
  byId("timeline").removeAllListeners("plotly_click");
  byId("timeline").on("plotly_click", ({ points: [point] }) => {
    choose(point.customdata);
    reveal(point.customdata);
  });
}
