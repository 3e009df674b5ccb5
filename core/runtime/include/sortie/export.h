#pragma once

#if !defined(_WIN32)
#define SORTIE_API __attribute__((visibility("default")))
#elif defined(SORTIE_BUILDING_RUNTIME)
#define SORTIE_API __declspec(dllexport)
#else
#define SORTIE_API __declspec(dllimport)
#endif
