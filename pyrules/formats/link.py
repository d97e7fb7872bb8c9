"""An encounter in an address: `#fight=`, a version, deflated text in base64, and a checksum."""

import re
import zlib
from binascii import a2b_base64, b2a_base64

from pyrules.encounter.audience import PLAYERS
from pyrules.encounter.history import Fight
from pyrules.errors import InputError, Refusal
from pyrules.formats.columns import pack, unpack
from pyrules.formats.dictionary import DICTIONARY
from pyrules.formats.document import VERSION, TooNew, read_fight
from pyrules.formats.excerpt import excerpt, latest_lines
from pyrules.formats.limits import MOST_LINK_BYTES

PREFIX = "fight="
CHAT_LENGTH = 2000
FEWEST_LINES, USUAL_LINES, MOST_LINES = 3, 8, 60
DAMAGED = "This link is incomplete or damaged. Ask for it again, or for the file."

# Base64 is a third longer than its data, and an escape is three times as long as its letter.
_LONGEST_TEXT = 4 * MOST_LINK_BYTES
_TOO_LARGE = f"This link holds more than {MOST_LINK_BYTES // 10**6} MB, the most for a link."
_FRAME = re.compile(r"(\d{1,6})-([\w-]*)")
_ESCAPE = re.compile(r"%(?:25)*([0-9A-Fa-f]{2})")
_NOT_OURS = re.compile(r"[^A-Za-z0-9_=-]+")
_RAW_DEFLATE = -15


def write_link(fight: Fight, site: str = "", audience: str = PLAYERS) -> str:
    """It carries the moves since the last handover, as far as a chat message has room."""
    lines = latest_lines(fight, audience, MOST_LINES)
    earlier = [handover for handover in fight.ancestry() if handover.stamp != fight.stamp]
    since = [handover for handover in earlier if handover.received][-1:] or earlier[-1:]
    wanted = max(USUAL_LINES, sum(line.follows(h) for h in since for line in lines))

    def with_lines(count: int) -> str:
        packed = pack(excerpt(fight, audience, lines[-count:]))
        if sum(map(len, packed)) > MOST_LINK_BYTES:
            raise Refusal("This encounter is too large for a link. Send its file.")
        return f"{site.partition('#')[0]}#{seal(*packed)}"

    link = with_lines(wanted)
    if len(link) > CHAT_LENGTH and len(with_lines(FEWEST_LINES)) <= CHAT_LENGTH:
        while len(link) > CHAT_LENGTH:
            wanted = max(FEWEST_LINES, wanted * 4 // 5)
            link = with_lines(wanted)
    return link


def read_link(text: str) -> Fight:
    return read_fight(unpack(unseal(text)))


def seal(*parts: bytes, version: int = VERSION) -> str:
    """Each part is a block with its own code, since words and numbers have little in common."""
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, memLevel=9, zdict=DICTIONARY)
    blocks = b"".join(deflater.compress(part) + deflater.flush(zlib.Z_BLOCK) for part in parts)
    letters = b2a_base64(blocks + deflater.flush(), newline=False).decode()
    body = f"{version}-" + letters.rstrip("=").replace("+", "-").replace("/", "_")
    return PREFIX + body + _checksum(body)


def unseal(text: str) -> bytes:
    """Chat and mail wrap, break and escape a link. What they add is dropped before the check."""
    if len(text) > _LONGEST_TEXT:
        raise InputError(_TOO_LARGE)
    unescaped = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    code = _NOT_OURS.sub("", unescaped).rpartition(PREFIX)[2].rstrip("_-")
    body, checksum = code[:-8], code[-8:]
    frame = _FRAME.fullmatch(body)
    if not frame or checksum != _checksum(body):
        raise InputError(DAMAGED)
    if int(frame[1]) > VERSION:
        raise TooNew
    inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=DICTIONARY)
    try:
        letters = frame[2].replace("-", "+").replace("_", "/")
        data = inflater.decompress(a2b_base64(letters + "=="), MOST_LINK_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError(DAMAGED) from None
    if len(data) > MOST_LINK_BYTES:
        raise InputError(_TOO_LARGE)
    if not inflater.eof:
        raise InputError(DAMAGED)
    return data


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode()):08x}"
