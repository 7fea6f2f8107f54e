#include "driver/trial.h"

const check pose_checks[] = {{0}};
