"""Fails `rasa train`, with the fix, on a project that would train well and then misbehave."""

from collections.abc import Iterator
from functools import cache, wraps

from rasa.engine.graph import GraphSchema
from rasa.graph_components.validators.default_recipe_validator import DefaultV1RecipeValidator
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.importers.importer import TrainingDataImporter

from rasa_erc.plugin.checks.config import config_problems
from rasa_erc.plugin.checks.project import Project
from rasa_erc.plugin.checks.slots import slot_problems
from rasa_erc.plugin.checks.stories import story_problems


@cache
def run_before_training() -> None:
    """Add our checks to Rasa's own, for projects that use the plugin. Each of its components calls this on import.

    A component could not check from `train`: Rasa skips that when it is cached, gives an NLU component neither domain
    nor stories, and may train for minutes first. Its validator runs first on every kind of training, but has no hook.
    """
    validate = DefaultV1RecipeValidator.validate

    @wraps(validate)
    def check_then_validate(self: DefaultV1RecipeValidator, importer: TrainingDataImporter) -> TrainingDataImporter:
        check_training_setup(self._graph_schema, importer)
        return validate(self, importer)

    DefaultV1RecipeValidator.validate = check_then_validate


def check_training_setup(schema: GraphSchema, importer: TrainingDataImporter) -> None:
    project = Project(schema=schema, importer=importer)
    if project.uses_plugin() and (problems := list(dict.fromkeys(_problems(project)))):
        raise InvalidConfigException(
            "This bot would not work as written.\n" + "".join(f"\n* {problem}\n" for problem in problems)
        )


def _problems(project: Project) -> Iterator[str]:
    yield from config_problems(project)
    if project.policies:
        # Stories can be compared only once their slots make sense.
        yield from list(slot_problems(project)) or story_problems(project)
