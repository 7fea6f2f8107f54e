#include <xform/types.h>

const char *xf_status_string(xf_status status) {
    switch (status) {
    case XF_OK: return "success";
    case XF_ERR_ARGUMENT: return "a value is not finite or is outside its range";
    case XF_ERR_HANDLE: return "the layer handle is null or stale";
    case XF_ERR_CYCLE: return "a node would be its own ancestor";
    case XF_ERR_SINGULAR: return "the matrix has no inverse";
    case XF_ERR_MEMORY: return "out of memory";
    case XF_ERR_LIMIT: return "past a limit of the library";
    case XF_ERR_UNSUPPORTED: return "the backend cannot run here";
    }
    return "unknown status";
}
