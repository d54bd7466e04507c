"""The day's actions, one job for each kind."""

from engine.rules.character import Character
from engine.rules.goods import merged, shortage
from engine.rules.moves import Refusal
from engine.rules.work.building import Build, Study
from engine.rules.work.clearing import Clear
from engine.rules.work.crafting import Use
from engine.rules.work.job import Job, Task
from engine.rules.work.searching import Cellar, Forage, Outside, Rest
from engine.rules.world import Shelter, World

JOBS: dict[str, Job] = {
    "clear": Clear(),
    "cellar": Cellar(),
    "outside": Outside(),
    "forage": Forage(),
    "build": Build(),
    "use": Use(),
    "study": Study(),
    "rest": Rest(),
}


def why_not(world: World, shelter: Shelter, who: Character, task: Task) -> Refusal | None:
    """Whether the task can be done in `shelter`, which may be a forecast of a later round."""
    job = JOBS[task.kind]
    if obstacle := job.obstacle(world, shelter, who, task):
        return obstacle
    return shortage(shelter.stock, merged(job.cost(shelter, task), job.tools(shelter, who, task)))
