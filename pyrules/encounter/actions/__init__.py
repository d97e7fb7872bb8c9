"""The actions that every rule set has."""

from pyrules.encounter.actions import crew, editing, grappling, mustering, referee, table

COMMON_ACTIONS = (
    *crew.ACTIONS,
    *grappling.ACTIONS,
    *referee.ACTIONS,
    *editing.ACTIONS,
    *mustering.ACTIONS,
    *table.ACTIONS,
)
