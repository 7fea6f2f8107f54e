#include "xform/version.h"

#define QUOTE(token) #token
#define DIGITS(macro) QUOTE(macro)

const char *xf_version(void) {
    return DIGITS(XF_VERSION_MAJOR) "." DIGITS(XF_VERSION_MINOR) "." DIGITS(XF_VERSION_PATCH);
}
