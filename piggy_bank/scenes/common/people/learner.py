"""Finding out who is to practise."""

from piggy_bank.family.people import Animal
from piggy_bank.family.seats import Character
from piggy_bank.scenes.common.context import Context
from piggy_bank.scenes.common.people.picker import Picker


def learner_picker(context: Context) -> Picker:
    family = context.family
    usual = family.learner or min(family.people.values(), key=lambda person: person.age).animal
    return Picker(context, [*family.people], usual, lambda who: practise_as(context, who))


def practise_as(context: Context, who: Character) -> None:
    context.family.choose_learner(Animal(who))
    context.keep()
    context.go.farm(Animal(who))
