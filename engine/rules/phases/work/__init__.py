"""The day's actions, one job for each kind."""

from engine.rules.phases.work.building import Build, Study
from engine.rules.phases.work.clearing import Clear
from engine.rules.phases.work.crafting import Use
from engine.rules.phases.work.job import Job, Task
from engine.rules.phases.work.searching import Cellar, Forage, Outside, Private, Rest
from engine.rules.state.character import Character
from engine.rules.state.goods import merged, shortage
from engine.rules.state.moves import Refusal
from engine.rules.state.sight import PRIVATE_TASK
from engine.rules.state.world import Shelter, World

JOBS: dict[str, Job] = {
    "clear": Clear(),
    "cellar": Cellar(),
    "outside": Outside(),
    "forage": Forage(),
    "build": Build(),
    "use": Use(),
    "study": Study(),
    "rest": Rest(),
    PRIVATE_TASK: Private(),
}


def why_not(world: World, shelter: Shelter, who: Character, task: Task) -> Refusal | None:
    """Whether the task can be done in `shelter`, which may be a forecast of a later round."""
    job = JOBS[task.kind]
    if obstacle := job.obstacle(world, shelter, who, task):
        return obstacle
    return shortage(shelter.stock, merged(job.cost(shelter, task), job.tools(shelter, who, task)))
