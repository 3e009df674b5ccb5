#pragma once

#define SORTIE_API __attribute__((visibility("default")))
