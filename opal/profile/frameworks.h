#ifndef OPL_PROFILE_FRAMEWORKS_H
#define OPL_PROFILE_FRAMEWORKS_H

#include <mca/mca.h>

typedef struct sensor_settings {
    const char *freq;
} sensor_settings;

extern const mca_framework opl_sensor_framework, opl_report_framework;

#endif
