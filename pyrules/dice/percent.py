"""Chances as people read them."""


def percent(ways: int, total: int) -> str:
    """The nearest whole percentage. Only a certainty shows as 0% or 100%."""
    if 0 < ways * 100 < total:
        return "<1%"
    if 0 < (total - ways) * 100 < total:
        return ">99%"
    return f"{(ways * 200 + total) // (total * 2)}%"
