/** @file
 *  The version of these headers, and of the library that is running. Before 1.0, a new minor version may change the
 *  interface; a new patch version does not. */
#ifndef XFORM_VERSION_H
#define XFORM_VERSION_H

#include "types.h"

#define XF_VERSION_MAJOR 0 /**< The first part of the headers' version. */
#define XF_VERSION_MINOR 1 /**< The second part. */
#define XF_VERSION_PATCH 0 /**< The third part. */

/** The headers' version as one number, for use in the preprocessor: 1.2.3 is 10203. */
#define XF_VERSION (XF_VERSION_MAJOR * 10000 + XF_VERSION_MINOR * 100 + XF_VERSION_PATCH)

#ifdef __cplusplus
extern "C" {
#endif

/** Returns the version of the running library as "major.minor.patch". The string is static. */
XF_API const char *xf_version(void);

#ifdef __cplusplus
}
#endif
#endif
