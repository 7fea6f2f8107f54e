#!/usr/bin/env bash
# The library defines exactly the functions that the headers declare, and its other global names start with xfi_.
# A shared one exports those functions alone, has its soname and needs only libc and libm.
source "$(dirname "$0")/common.sh"

# The preprocessor drops the comments, and shows only what <xform/xform.h> reaches.
"$CC" -E -P "$source_dir/include/xform/xform.h" | tr '\n' ' ' | tr ';' '\n' | grep 'visibility("default")' |
    grep -oE '\bxf_[a-z0-9_]+ *\(' | tr -d ' (' | sort >declared

if [[ $library == *.a ]]; then
    nm --defined-only --extern-only --format=just-symbols "$library" | grep -vE '^$|:$|^xfi_|^__' | sort >defined
else
    nm --defined-only --dynamic --format=just-symbols "$library" | sort >defined
    readelf --dynamic "$library" >dynamic
    grep -qF "soname: [libxform.so.${version%.*}]" dynamic || fail "the soname is wrong"
    if grep NEEDED dynamic | grep -vE '\[lib[cm]\.so'; then fail "the library needs more than libc and libm"; fi
    if readelf --relocs --wide "$library" | grep ' xf_'; then fail "the library calls itself through the PLT"; fi
fi
diff declared defined || fail "the headers (<) and the library (>) have different functions"
