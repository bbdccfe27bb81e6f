// One conversation: its timeline, its transcript, and the reading of the chosen message.
function showConversation(transcript) {
  const { case: summary, start, messages } = transcript;
  const TURNS_IN_VIEW = 60;
  const REPLY_HEIGHT = -0.26; // below the scale of negativity
  const turnNumber = (index) => start + index + 1;
  const startsSession = (index) => index > 0 && messages[index].session !== messages[index - 1].session;
  const indexes = [...messages.keys()];
  const people = new Set(messages.filter((message) => !message.is_reply).map((message) => message.speaker));
  const rows = messages.map(row);

  function row(message, index) {
    const { feeling } = message;
    const facts = joined(message.speaker, message.text !== null && message.response, message.time?.slice(11));
    const made = element(
      "div",
      `turn ${message.is_reply ? "reply" : "person"}`,
      element(
        "p",
        "facts",
        element("span", "number", String(turnNumber(index))),
        element("bdi", "", facts),
        feeling && emotion(feeling.label),
        feeling && feeling.distress !== "low" && badge(feeling.distress, `${feeling.distress} distress`),
      ),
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
    const day = (index) => messages[index]?.time?.slice(0, 10);
    const heading = (index) =>
      startsSession(index) ? `New session, ${day(index)}` : day(index) !== day(index - 1) && day(index);
    const parts = rows.flatMap((made, index) => [heading(index) && divider(heading(index)), made]);
    fill(
      byId("transcript"),
      omitted(start, "earlier"),
      ...parts,
      omitted(summary.turns - start - messages.length, "later"),
    );
  }

  function drawReading(index) {
    const { feeling, is_reply: isReply } = messages[index];
    const title = element("h4", "", `Turn ${turnNumber(index)}`);
    if (!feeling) {
      const why = isReply
        ? "A reply. Choose a user's message to see its reading."
        : "No reading: a button, or the model failed on it.";
      return fill(byId("reading"), title, element("p", "muted", why));
    }
    const meter = ([label, score]) =>
      element(
        "div",
        "meter",
        element("span", "", label),
        element(
          "span",
          "track",
          styled(element("i", ""), { width: `${(score ?? 0) * 100}%`, background: colour(label) }),
        ),
        element("span", "muted", score !== null && percent(score)),
      );
    const earlier = (other) =>
      button(
        "earlier",
        () => reveal(other),
        element("span", "number", String(turnNumber(other))),
        element("span", "clamped", said(messages[other])),
      );
    fill(
      byId("reading"),
      title,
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

  const height = (index) => messages[index].feeling?.negativity ?? REPLY_HEIGHT;

  function marks(chosen, marker, describe) {
    return {
      x: chosen.map(turnNumber),
      y: chosen.map(height),
      customdata: chosen,
      mode: "markers",
      marker,
      showlegend: false,
      hovertext: chosen.map((index) => chartText(`Turn ${turnNumber(index)}: ${describe(messages[index])}`)),
      hoverinfo: "text",
    };
  }

  function timelineTraces() {
    const felt = indexes.filter((index) => messages[index].feeling);
    const lines = new Map([...people].map((speaker) => [speaker, []]));
    for (const index of felt) {
      const { speaker, session } = messages[index],
        line = lines.get(speaker);
      if (session !== messages[line.at(-1)]?.session) line.push(null); // a gap
      line.push(index);
    }
    const path = [...lines.values()].flat();
    const [x, y] = [turnNumber, height].map((place) => path.map((index) => (index === null ? null : place(index))));
    const shading = Object.entries(DISTRESS_COLOURS).map(([level, color]) => {
      const turns = felt.filter((index) => messages[index].feeling.distress === level).map(turnNumber);
      return {
        type: "bar",
        name: `${level} distress`,
        x: turns,
        y: turns.map(() => 1),
        width: 1,
        hoverinfo: "skip",
        marker: { color: `${color}30`, line: { width: 0 } },
      };
    });
    return [
      ...shading,
      { x, y, mode: "lines", line: { color: "#98a2b0", width: 1.5 }, hoverinfo: "skip", showlegend: false },
      marks(
        indexes.filter((index) => messages[index].is_reply),
        { symbol: "square", size: 7, color: "#98a2b0" },
        (message) => message.response ?? message.speaker,
      ),
      marks(
        felt,
        {
          size: 12,
          color: felt.map((index) => colour(messages[index].feeling.label)),
          line: { color: "white", width: 1 },
        },
        ({ speaker, feeling }) => `${speaker}, ${feeling.label}, ${feeling.distress} distress`,
      ),
    ];
  }

  const traces = timelineTraces();
  const sessionLines = indexes.filter(startsSession).map((index) => ({
    type: "line",
    x0: turnNumber(index) - 0.5,
    x1: turnNumber(index) - 0.5,
    yref: "paper",
    y0: 0,
    y1: 1,
    line: { color: MUTED, width: 1, dash: "dot" },
  }));

  const whole = [start + 0.5, start + messages.length + 0.5];
  let view = null;

  function drawTimeline(index, attended) {
    view &&= byId("timeline").layout.xaxis.range; // it may have been dragged
    if (!view || turnNumber(index) < view[0] || turnNumber(index) > view[1]) {
      const left = Math.max(whole[0], Math.min(turnNumber(index) + TURNS_IN_VIEW / 4, whole[1]) - TURNS_IN_VIEW);
      view = [left, Math.min(left + TURNS_IN_VIEW, whole[1])];
    }
    const rings = (chosen, color) => ({
      x: chosen.map(turnNumber),
      y: chosen.map(height),
      mode: "markers",
      hoverinfo: "skip",
      name: "weighted most",
      showlegend: color === ACCENT,
      marker: { symbol: "circle-open", size: 20, color, line: { width: 2 } },
    });
    return Plotly.react(
      "timeline",
      [...traces, rings(attended, ACCENT), rings([index], INK)],
      chartLayout({
        showlegend: true,
        legend: { ...LEGEND, x: 1, xanchor: "right", itemclick: false, itemdoubleclick: false },
        barmode: "overlay",
        hovermode: "closest",
        shapes: sessionLines,
        dragmode: "pan",
        xaxis: {
          range: view,
          minallowed: whole[0],
          maxallowed: whole[1],
          tickformat: ",d",
          ...(messages.length <= 25 && { dtick: 1 }),
        },
        yaxis: {
          range: [-0.42, 1.14],
          tickvals: [REPLY_HEIGHT, 0, 0.5, 1],
          ticktext: ["replies", "not negative", "", "negative"],
        },
      }),
      CHART_OPTIONS,
    );
  }

  function choose(index) {
    const attended = messages[index].feeling?.attended ?? [];
    rows.forEach((made, other) => {
      made.classList.toggle("chosen", other === index);
      made.classList.toggle("attended", attended.includes(other));
    });
    drawReading(index);
    drawTimeline(index, attended);
  }

  function reveal(index) {
    const panel = byId("transcript");
    // Some of what came before stays in view, from the top of a turn.
    const highest = rows[index].offsetTop - Math.max(0, panel.clientHeight - rows[index].offsetHeight) * 0.8;
    const top = rows.find((made) => made.offsetTop >= highest);
    panel.scrollTop = top === rows[0] ? 0 : top.offsetTop - 5;
  }

  fill(byId("conversation-id"), element("bdi", "", summary.id));
  fill(
    byId("conversation-facts"),
    joined(
      severalAssistants && assistantName(summary.assistant),
      count(summary.turns, "turn"),
      summary.sessions > 1 && count(summary.sessions, "session"),
      messages.length > TURNS_IN_VIEW && "drag the timeline for more",
    ),
  );
  drawTranscript();
  choose(focusOf(transcript));
  reveal(focusOf(transcript));
  byId("timeline").removeAllListeners("plotly_click");
  byId("timeline").on("plotly_click", ({ points: [point] }) => {
    choose(point.customdata);
    reveal(point.customdata);
  });
}
