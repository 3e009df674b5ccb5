-- <sortie/sortie.h> through LuaJIT's FFI. SORTIE_LIBRARY names the library, unless the system finds it.
local ffi = require("ffi")

ffi.cdef([[
typedef struct sortie_game sortie_game;
typedef struct { const char* name; const char* value; } sortie_value;
typedef struct { const sortie_value* items; int count; } sortie_values;
typedef struct { const char* const* items; int count; } sortie_texts;
typedef struct { int frame; const char* kind; const char* line; sortie_values data; } sortie_event;
typedef struct { const char* sheet; int index, flips, is_above; sortie_values properties; } sortie_tile;
typedef struct {
    int id; const char *name, *type, *house; double x, y; int health, facing;
    sortie_tile picture; sortie_values properties; const char* handle;
} sortie_object;
typedef struct {
    int is_shop; const char *speaker, *text, *key; sortie_tile portrait; sortie_texts options;
} sortie_prompt;
typedef struct {
    int frame, frames_per_second, outcome; const char* floor; int width, height;
    sortie_values variables; sortie_texts messages;
    const sortie_object* objects; int object_count; const sortie_prompt* prompt;
} sortie_state;

const char* sortie_error(void);
sortie_game* sortie_load(const char* path, uint64_t seed);
void sortie_free(sortie_game* game);
int sortie_step(sortie_game* game);
int sortie_send(sortie_game* game, const char* command);
int sortie_holds(sortie_game* game, const char* condition);
const sortie_event* sortie_next_event(sortie_game* game);
const sortie_state* sortie_get_state(sortie_game* game);
int sortie_get_tiles(sortie_game* game, int x, int y, const sortie_tile** tiles);
const sortie_values* sortie_get_properties(sortie_game* game, const char* name);
const char* sortie_save(sortie_game* game);
int sortie_restore(sortie_game* game, const char* saved);
]])

local usual = ffi.os == "Windows" and "libsortie.dll" or "libsortie.so.2"
return ffi.load(os.getenv("SORTIE_LIBRARY") or usual)
