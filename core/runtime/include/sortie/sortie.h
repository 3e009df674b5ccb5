#pragma once

/* Runs a Sortie scenario from C, or from any language that can call C. Texts are UTF-8, and places
 * count cells from the top left. No exception leaves a function: one that fails answers NULL or
 * SORTIE_FAILED, and sortie_error says why. What a function points to lasts until its next call for
 * that game. Use a game from one thread at a time. */

#include <sortie/export.h>

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sortie_game sortie_game;

enum { SORTIE_FAILED = -1 };
enum { SORTIE_PLAYING = 0, SORTIE_WON = 1, SORTIE_LOST = 2, SORTIE_DRAWN = 3 };
enum {
    SORTIE_FLIPPED_HORIZONTALLY = 1,
    SORTIE_FLIPPED_VERTICALLY = 2,
    SORTIE_FLIPPED_DIAGONALLY = 4
};

typedef struct {
    const char* name;
    const char* value;
} sortie_value;

/* Custom properties, variables or the data of an event, sorted by name. */
typedef struct {
    const sortie_value* items;
    int count;
} sortie_values;

typedef struct {
    const char* const* items;
    int count;
} sortie_texts;

typedef struct {
    int frame;
    const char* kind; /* Ignore the kinds that you do not know. */
    const char* line; /* As `sortie play` prints it. Empty for a "message". */
    sortie_values data;
} sortie_event;

typedef struct {
    const char* sheet; /* Or the name of one of Sortie's own tiles. Empty for no tile. */
    int index;
    int flips;
    int is_above; /* Its layer covers the objects. */
    sortie_values properties;
} sortie_tile;

typedef struct {
    int id;
    const char* name;
    const char* type;
    const char* house;
    double x; /* Its centre. */
    double y;
    int health;
    int facing; /* From 0 to 255, clockwise from north. */
    sortie_tile picture;
    sortie_values properties;
    const char* handle; /* Stands for it in a command, such as "talk". */
} sortie_object;

/* A line of a dialogue, or a shop. Answer it with "choose N" or "continue". */
typedef struct {
    int is_shop;
    const char* speaker;
    const char* text;
    const char* key; /* Names the line for your translations. */
    sortie_tile portrait;
    sortie_texts options;
} sortie_prompt;

typedef struct {
    int frame;
    int frames_per_second;
    int outcome;
    const char* floor;
    int width;
    int height;
    sortie_values variables;
    sortie_texts messages;
    const sortie_object* objects;
    int object_count;
    const sortie_prompt* prompt; /* NULL when nothing is asked. */
} sortie_state;

/* Why the latest call on this thread failed. */
SORTIE_API const char* sortie_error(void);

/* A scenario in YAML, or a Tiled map. */
SORTIE_API sortie_game* sortie_load(const char* path, uint64_t seed);
/* A snapshot, which goes on by itself. */
SORTIE_API sortie_game* sortie_copy(const sortie_game* game);
SORTIE_API void sortie_free(sortie_game* game);

/* Runs one frame, and answers the outcome. */
SORTIE_API int sortie_step(sortie_game* game);
/* A line of an input script without its frame, such as "walk 4,2". Answers whether it applied. */
SORTIE_API int sortie_send(sortie_game* game, const char* command);
/* Whether what follows "wait-until" in a script has come about, such as "turn". */
SORTIE_API int sortie_holds(sortie_game* game, const char* condition);

/* The oldest event that has not been taken. NULL when there is none. */
SORTIE_API const sortie_event* sortie_next_event(sortie_game* game);
SORTIE_API const sortie_state* sortie_get_state(sortie_game* game);
/* Points `tiles` at what is seen on a cell, lowest first, and answers how many they are. */
SORTIE_API int sortie_get_tiles(sortie_game* game, int x, int y, const sortie_tile** tiles);
/* Of the region, waypoint, object or tile trigger with that name. "" is the scenario and its floor.
 */
SORTIE_API const sortie_values* sortie_get_properties(sortie_game* game, const char* name);

/* A short text to keep in a file. */
SORTIE_API const char* sortie_save(sortie_game* game);
/* Answers 0. After a failure, such as with a text from another scenario, the game is as it was. */
SORTIE_API int sortie_restore(sortie_game* game, const char* saved);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */
