"""A policy that interrupts any story or form when a trigger holds, and then lets it go on."""

from functools import cached_property
from itertools import islice
from typing import Any

from rasa.core.constants import POLICY_PRIORITY, RULE_POLICY_PRIORITY
from rasa.core.policies.policy import Policy, PolicyPrediction, confidence_scores_for
from rasa.core.policies.rule_policy import DEFAULT_ACTION_MAPPINGS
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.shared.core.constants import ACTION_LISTEN_NAME, REQUESTED_SLOT
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import (
    ActionExecuted,
    ActionExecutionRejected,
    ActionReverted,
    ActiveLoop,
    Event,
    LoopInterrupted,
    SlotSet,
    UserUtteranceReverted,
)
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_erc.plugin.policies.resuming import erase_actions, erase_turn, forget_free_text, kept_answers
from rasa_erc.plugin.policies.triggers import FIRED_KEY, Trigger, fired_key, parse_triggers
from rasa_erc.plugin.policies.user_turns import UserTurn, latest_turns

# After this many interrupted messages in a row the bot answers one, so that staying upset locks nobody out.
MAX_INTERRUPTIONS_IN_A_ROW = 3

_TURN_TAKEN_BACK = (ActionExecutionRejected, ActionReverted, UserUtteranceReverted)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True)
class EscalationPolicy(Policy):
    """Runs the action of the first trigger that holds, in place of the bot's reply to that message.

    It keeps no state: cooldowns are read from the tracker.
    """

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {
            POLICY_PRIORITY: RULE_POLICY_PRIORITY + 1,
            # In order of precedence; each has `action`, `when` or `recent` or both, and `cooldown_turns`.
            "triggers": [],
        }

    def train(self, training_trackers: list[TrackerWithCachedStates], domain: Domain, **kwargs: Any) -> Resource:
        with self._model_storage.write_to(self._resource):  # nothing to learn, but Rasa caches a folder
            return self._resource

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        turn = next(latest_turns(tracker), None)
        prediction = None
        if turn and not any(isinstance(event, _TURN_TAKEN_BACK) for event in turn.events):
            actions = [event.action_name for event in turn.events if isinstance(event, ActionExecuted)]
            if not actions:
                prediction = self._interrupt(tracker, domain, turn)
            elif fired_key(turn) and {ACTION_LISTEN_NAME, *domain.form_names}.isdisjoint(actions):
                prediction = self._resume(tracker, domain, turn, actions)
        elif turn and _rewound_to_interruption(tracker):
            prediction = self._run(ACTION_LISTEN_NAME, domain, [])
        return prediction or self._prediction(self._default_predictions(domain))

    @cached_property
    def _triggers(self) -> list[Trigger]:
        return parse_triggers(self.config)

    def _interrupt(self, tracker: DialogueStateTracker, domain: Domain, turn: UserTurn) -> PolicyPrediction | None:
        for trigger in self._triggers:
            if trigger.holds(tracker, turn) and (trigger.is_urgent or not self._must_yield(trigger, tracker, turn)):
                events = forget_free_text(tracker, turn, keep=trigger.slots)
                return self._run(trigger.action, domain, events, metadata={FIRED_KEY: trigger.key})
        return None

    def _must_yield(self, trigger: Trigger, tracker: DialogueStateTracker, turn: UserTurn) -> bool:
        """Whether interrupting would override /restart and its kin, or trap the user."""
        if turn.message.intent_name in DEFAULT_ACTION_MAPPINGS:
            return True
        fired = list(map(fired_key, islice(latest_turns(tracker), 1, 1 + MAX_INTERRUPTIONS_IN_A_ROW)))
        if trigger.lingers and any(other.lingers and other.key in fired[:1] for other in self._triggers):
            return True
        return len(fired) == MAX_INTERRUPTIONS_IN_A_ROW and all(fired)

    def _resume(
        self, tracker: DialogueStateTracker, domain: Domain, turn: UserTurn, actions: list[str]
    ) -> PolicyPrediction:
        loop = tracker.active_loop_name
        if loop is None:
            return self._run(ACTION_LISTEN_NAME, domain, [])
        if tracker.is_active_loop_rejected:  # a side story has the floor; this `action_listen` replaces its own
            return self._run(ACTION_LISTEN_NAME, domain, erase_turn(turn), hidden=_waited_in_hiding(tracker))
        if loop not in domain.form_names:  # two-stage fallback would take the outburst for the rephrased message
            return self._run(ACTION_LISTEN_NAME, domain, [ActiveLoop(None)])

        # With no slot requested, a custom `extract_<slot>` does not take the message for its answer either.
        nothing_requested = SlotSet(REQUESTED_SLOT, None)
        validation = f"validate_{loop}"
        if validation in domain.user_actions and validation not in actions and (answers := kept_answers(tracker, turn)):
            return self._run(validation, domain, [nothing_requested, *answers])
        return self._run(loop, domain, [*erase_actions(turn), nothing_requested, LoopInterrupted(True)])  # asks again

    def _run(
        self,
        action: str,
        domain: Domain,
        events: list[Event],
        *,
        metadata: dict[str, str] | None = None,
        hidden: bool = True,
    ) -> PolicyPrediction:
        return PolicyPrediction(
            confidence_scores_for(action, 1.0, domain),
            type(self).__name__,
            self.priority,
            optional_events=events,  # applied only if this prediction wins
            is_no_user_prediction=True,  # as an active form's is, which would otherwise win whatever the priority
            hide_rule_turn=hidden,
            action_metadata=metadata,
        )


def _rewound_to_interruption(tracker: DialogueStateTracker) -> bool:
    """Whether a fallback or /back has left a trigger's action as the latest, which no story or rule goes on from."""
    if tracker.active_loop_name or tracker.latest_action_name == ACTION_LISTEN_NAME:
        return False
    earlier = islice(latest_turns(tracker), 1, None)
    standing = next((turn for turn in earlier if turn.message is tracker.latest_message), None)
    return standing is not None and fired_key(standing) is not None


def _waited_in_hiding(tracker: DialogueStateTracker) -> bool:
    """Whether the bot last listened as part of a rule that stories do not see."""
    actions = (event for event in reversed(tracker.events) if isinstance(event, ActionExecuted))
    return next((event.hide_rule_turn for event in actions if event.action_name == ACTION_LISTEN_NAME), False)
