#include "base/trig.h"

double xfi_tan(xf_angle angle) {
    double sine, cosine;
    xfi_sincos(angle, &sine, &cosine);
    return sine / cosine + 0.0; /* adding zero turns -0 into 0 */
}

/* For |t| <= tan(22.5 degrees). The polynomial interpolates (atan(t) - t) / t^3 at Chebyshev nodes, to 1.1e-13. */
static double small_atan_degrees(double t) {
    const double t2 = t * t, t4 = t2 * t2;
    const double low =
        (-0.33333333333266196 + t2 * 0.19999999949854794) + t4 * (-0.142857081103604 + t2 * 0.11110819716745676);
    const double high =
        (-0.09084101895346429 + t2 * 0.07604800046078292) + t4 * (-0.06027307460946676 + t2 * 0.03295679541870137);
    return (t + t * t2 * (low + t4 * t4 * high)) * XFI_DEGREES_PER_RADIAN;
}

double xfi_atan2_degrees(double y, double x) {
    const double ax = fabs(x), ay = fabs(y);
    const bool steep = ay > ax;
    const double least = steep ? ax : ay, most = steep ? ay : ax;

    double angle;
    if (least == most) {
        angle = most == 0 ? 0 : 45;
    } else if (least > 0.41421356237309503 * most) {
        angle = 45 + small_atan_degrees((least - most) / (least + most));
    } else {
        angle = small_atan_degrees(least / most);
    }
    if (steep) angle = 90 - angle;
    if (x < 0) angle = 180 - angle;
    return y < 0 ? 0 - angle : angle;
}
