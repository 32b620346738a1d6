/* The models that stand and hang in the hall. */
#pragma once

#include "raycast/model.h"
#include "scene/scene.h"

const model *station_model(furniture kind);

extern const model stool_model, chair_model, sofa_model, counter_model, cocktail_model, crate_model,
    column_model, palm_model, statue_model, chandelier_model, canopy_model, pendant_model,
    croupier_model, barman_model, vesper_model, brandt_model, quill_model;
