// The heading, the summary figures, and the charts over time.
{
  const { periods, unit, width, first, last, high_by_week: highByWeek } = report.overview;
  const FEW_MESSAGES = 10;
  const numbered = unit === "message";
  const totals = periods.map((period) => sum(Object.values(period.emotions)));
  const messages = sum(totals);
  const conversations = sum(Object.keys(GROUPS).map(inGroup));
  const tallied = (kind, name) => periods.map((period) => new Map(Object.entries(period[kind])).get(name) ?? 0);
  const shares = (counts) => counts.map((value, index) => value / totals[index]);
  const found = new Set(periods.flatMap((period) => Object.keys(period.emotions)));
  const labels = [...new Set([...USUAL_LABELS, ...[...found].sort()])].filter((label) => found.has(label));

  function drawHeading() {
    const days = first && [...new Set([first.slice(0, 10), last.slice(0, 10)])].join(" to ");
    const assistant = !severalAssistants && Object.keys(report.groups)[0];
    fill(
      byId("scope"),
      joined(report.source, assistant, days, count(conversations, "conversation"), count(report.turns, "turn")),
    );
    fill(
      byId("provenance"),
      joined(
        `Made by rasa-erc on ${report.made}${numbered ? "" : "; times are local"}`,
        report.models.length && `Read by ${report.models.join(", ")}`,
        report.models.length > 1 && "A change of model can shift the charts by itself",
        report.unread && `Not counted: ${count(report.unread, "user turn")} with no reading, such as buttons`,
      ),
    );
  }

  function drawFigures() {
    const figure = (kind, value, title, detail) =>
      element(
        "div",
        `card figure ${kind}`,
        element("p", "", title),
        element("b", "", value),
        element("p", "muted", detail),
      );
    const groupFigure = (group) =>
      figure(
        group,
        number(inGroup(group)),
        GROUPS[group],
        `${percent(inGroup(group) / conversations)} of ${count(conversations, "conversation")}`,
      );
    const high = messages ? percent(sum(tallied("distress", "high")) / messages) : "–";
    const detail = highByWeek
      ? `${percent(highByWeek[1])} in the last week, ${percent(highByWeek[0])} the week before`
      : `of ${count(messages, "message")} from users`;
    fill(
      byId("figures"),
      ...["high", "elevated", "eased"].map(groupFigure),
      figure("", high, "Messages in high distress", detail),
    );
  }

  /** Stacked bars. A share of a handful of messages says little, so it is drawn faint beside fuller ones. */
  function drawStack(id, series, asShare, yaxis) {
    const DAY = 86400000;
    const length = { message: width, hour: DAY / 24, day: DAY, week: 7 * DAY, month: 30 * DAY, year: 365 * DAY }[unit];
    const format = { hour: "%d %b, %H:00", day: "%a %d %b %Y", week: "Week of %d %b %Y", month: "%B %Y", year: "%Y" }[
      unit
    ];
    const fading = asShare && Math.max(...totals) >= 5 * FEW_MESSAGES;
    const traces = series.map(({ name, color, counts }) => ({
      type: "bar",
      name: chartText(name),
      x: periods.map((period) => period.start),
      y: asShare ? shares(counts) : counts,
      width: length * 0.86,
      marker: {
        color,
        line: { width: 0 },
        opacity: totals.map((total) => (fading && total < FEW_MESSAGES ? 0.35 : 1)),
      },
      customdata: counts.map((value, index) => [value, totals[index], value / totals[index]]),
      hovertemplate: "%{customdata[2]:.0%} (%{customdata[0]:,} of %{customdata[1]:,})",
    }));
    const title = {
      text: `User's message number in the conversation${width > 1 ? `, in groups of ${width}` : ""}`,
      font: { size: 12 },
      standoff: 6,
    };
    const xaxis = numbered ? { title, tickformat: ",d" } : { type: "date", hoverformat: format };
    if (periods.length <= 6 || (numbered && periods.length <= 15)) {
      Object.assign(xaxis, { tickvals: periods.map((period) => period.start) }, !numbered && { tickformat: format });
    }
    Plotly.react(
      id,
      traces,
      chartLayout({
        barmode: "stack",
        hovermode: "x unified",
        showlegend: true,
        xaxis,
        yaxis: { rangemode: "nonnegative", tickformat: asShare ? ".0%" : ",~f", ...yaxis },
      }),
      CHART_OPTIONS,
    );
  }

  function drawCharts() {
    const when = numbered ? "as conversations go on" : `by ${unit}`;
    fill(byId("emotions-title"), `Emotions ${when}`);
    fill(byId("distress-title"), `Distress ${when}`);
    if (!messages) {
      for (const id of ["emotions-chart", "distress-chart"])
        fill(byId(id), element("p", "empty", "No user's message has a reading."));
      return;
    }
    const emotions = labels.map((name) => ({ name, color: colour(name), counts: tallied("emotions", name) }));
    const scales = ["Share", "Messages"].map((name, index) =>
      button(
        "",
        () => {
          press(scales, scales[index]);
          drawStack("emotions-chart", emotions, name === "Share", name === "Share" ? { range: [0, 1] } : {});
        },
        name,
      ),
    );
    fill(byId("emotions-scale"), ...scales);
    scales[0].click();
    const levels = Object.entries(DISTRESS_COLOURS).map(([name, color]) => ({
      name,
      color,
      counts: tallied("distress", name),
    }));
    drawStack("distress-chart", levels, true, {});
  }

  function drawAssistants() {
    const row = (tag, ...cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
    const rows = Object.entries(report.groups).map(([name, groups]) => {
      const all = sum(Object.values(groups));
      const cells = Object.values(groups).map((value) => `${number(value)} (${percent(value / all)})`);
      return row("td", assistantName(name), number(all), ...cells);
    });
    fill(byId("assistants").querySelector("table"), row("th", "Assistant", "All", ...Object.values(GROUPS)), ...rows);
    byId("assistants").hidden = !severalAssistants;
  }

  drawHeading();
  drawFigures();
  drawCharts();
  drawAssistants();
}
