"""A file for each activity, named as its problem is. `STAGED` in each says what plays what."""

from importlib import import_module
from typing import Any

from piggy_bank.practice.problem import Problem
from piggy_bank.scenes.common.teaching.activity import Activity


def activity_for(problem: Problem) -> type[Activity[Any]]:
    staged: dict[type, type[Activity[Any]]] = import_module(f"{__name__}.{problem.name}").STAGED
    return next(staged[kind] for kind in type(problem).__mro__ if kind in staged)
