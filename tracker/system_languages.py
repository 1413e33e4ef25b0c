"""The languages that the person has asked their system for. It needs no Qt, so the command line can use it."""

import os
import sys

# In gettext's order. Windows, and macOS outside a terminal, set none of them.
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_MUI_LANGUAGE_NAME = 8
_CF_UTF8 = 0x08000100


def preferred() -> list[str]:
    """The best liked first, as the system writes them: `pl_PL.UTF-8`, `fr-CA` or `C`."""
    for variable in _VARIABLES:
        if value := os.environ.get(variable):
            return value.split(":")
    ask = {"win32": _of_windows, "darwin": _of_macos}.get(sys.platform)
    try:
        return ask() if ask else []
    except OSError:
        return []


def _of_windows() -> list[str]:
    """The display languages. The region's formats, which Python's `locale` reports, may be another country's."""
    import ctypes

    count, names = ctypes.c_ulong(), ctypes.create_unicode_buffer(4096)
    size = ctypes.c_ulong(len(names))
    ask = ctypes.CDLL("kernel32").GetUserPreferredUILanguages
    found = ask(_MUI_LANGUAGE_NAME, ctypes.pointer(count), names, ctypes.pointer(size))
    return "".join(names[: size.value]).split("\0")[: count.value] if found else []


def _of_macos() -> list[str]:
    import ctypes

    library = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    # Unless it is told, ctypes cuts a pointer down to 32 bits.
    library.CFLocaleCopyPreferredLanguages.restype = library.CFArrayGetValueAtIndex.restype = ctypes.c_void_p
    library.CFArrayGetCount.restype, library.CFStringGetCString.restype = ctypes.c_long, ctypes.c_bool
    array = ctypes.c_void_p(library.CFLocaleCopyPreferredLanguages())
    if not array:
        return []
    names, name = [], ctypes.create_string_buffer(256)
    for index in range(library.CFArrayGetCount(array)):
        string = ctypes.c_void_p(library.CFArrayGetValueAtIndex(array, ctypes.c_long(index)))
        if library.CFStringGetCString(string, name, ctypes.c_long(len(name)), _CF_UTF8):
            names.append(name.value.decode())
    library.CFRelease(array)
    return names
