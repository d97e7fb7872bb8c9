"""Text that the compression of a link may refer back to."""

DICTIONARY = b'"vehicle","person","weapon","name","side"'
