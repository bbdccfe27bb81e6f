"""How Rasa makes and loads a pipeline component."""

from abc import abstractmethod
from pathlib import Path
from typing import Any, TypeVar

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage

Made = TypeVar("Made", bound="Component")
Loaded = TypeVar("Loaded", bound="StoredComponent")


class Component(GraphComponent):
    def __init__(self, *, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config = config
        self._storage = storage
        self._resource = resource

    @classmethod
    def create(
        cls: type[Made],
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> Made:
        return cls(config=config, storage=model_storage, resource=resource)


class StoredComponent(Component):
    """One that keeps a folder of files in the trained Rasa model."""

    @classmethod
    def load(
        cls: type[Loaded],
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> Loaded:
        component = cls.create(config, model_storage, resource, execution_context)
        with model_storage.read_from(resource) as folder:
            component._restore(folder)
        return component

    @abstractmethod
    def _restore(self, folder: Path) -> None:
        """Read all that `train` wrote. Rasa deletes the folder afterwards."""
