// The list of conversations, by group or by search.
{
  const CAME_BACK = {
    high: "high distress",
    elevated: "elevated distress",
    eased: "low distress",
    calm: "low distress",
  };
  const plain = (text) => text.normalize("NFKC").toLowerCase();
  const tabs = new Map(
    Object.entries(GROUPS).map(([group, title]) => [
      group,
      button(group, () => showGroup(group), title, element("b", "", number(inGroup(group)))),
    ]),
  );

  function entry(transcript, withGroup) {
    const { case: summary, messages } = transcript,
      focus = messages[focusOf(transcript)];
    const made = button(
      "case",
      () => {
        press(byId("cases").children, made);
        showConversation(transcript);
      },
      element("span", "top", element("bdi", "id", summary.id), focus.feeling && emotion(focus.feeling.label)),
      element("span", "clamped", said(focus)),
      withGroup && badge(summary.group, GROUPS[summary.group]),
      element(
        "span",
        "muted",
        joined(
          focus.time,
          severalAssistants && assistantName(summary.assistant),
          summary.came_back && `came back, and left in ${CAME_BACK[summary.came_back]}`,
        ),
      ),
    );
    return made;
  }

  function list(transcripts, note, withGroup) {
    fill(byId("cases-note"), note);
    fill(byId("cases"), ...transcripts.map((transcript) => entry(transcript, withGroup)));
    byId("cases").scrollTop = 0;
    byId("conversation").hidden = !transcripts.length;
    byId("cases").firstChild?.click();
  }

  function showGroup(group) {
    const listed = report.transcripts.filter((transcript) => transcript.case.group === group);
    const order = report.overview.first ? "The latest first." : "The most distressed first.";
    const part = listed.length < inGroup(group) ? `The first ${listed.length} of ${number(inGroup(group))}. ` : "";
    press(tabs.values(), tabs.get(group));
    byId("search").value = "";
    list(listed, inGroup(group) ? part + order : "No conversation is in this group.", false);
  }

  const showFirstGroup = () => showGroup(report.transcripts[0]?.case.group ?? "high");

  function search() {
    const wanted = plain(byId("search").value.trim());
    if (!wanted) return showFirstGroup();
    const matches = report.transcripts.filter(({ case: summary, messages }) =>
      [summary.id, ...messages.map((message) => message.text ?? "")].some((text) => plain(text).includes(wanted)),
    );
    press(tabs.values(), null);
    list(matches, `${matches.length} of the ${count(report.transcripts.length, "transcript")} in this report.`, true);
  }

  fill(byId("groups"), ...tabs.values());
  byId("search").addEventListener("input", search);
  showFirstGroup();
}
