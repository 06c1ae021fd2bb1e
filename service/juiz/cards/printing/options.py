"""What a designer may choose of a printout, at either door."""

from pydantic import BaseModel, ConfigDict, Field

LONGEST_NAME, LONGEST_MARK = 40, 3
FURTHEST_SHIFT = 5


class PrintOptions(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str = Field(
        default="", max_length=LONGEST_NAME, description="The set's. Default: the file's."
    )
    mark: str = Field(
        default="", max_length=LONGEST_MARK, description="The set's. Default: its initials."
    )
    blanks: bool = Field(default=True, description="Two blank cards a category.")
    backs: bool = True
    save_ink: bool = Field(default=False, description="Outlines in place of solid colour.")
    shift_x: float = Field(
        default=0, ge=-FURTHEST_SHIFT, le=FURTHEST_SHIFT, description="Of the backs, mm rightwards."
    )
    shift_y: float = Field(
        default=0, ge=-FURTHEST_SHIFT, le=FURTHEST_SHIFT, description="Of the backs, mm downwards."
    )
