#include "scene/shelf.h"

void shelf_exchange(rp_store *store, const rp_key *key, const rp_key *shelf, size_t put,
                    size_t taken) {
    _Alignas(uint64_t) uint8_t places[SHELF_ROOM];
    rp_store_read(store, shelf, places);
    rp_store_read(store, key, &places[put * key->type->size]);
    rp_store_write(store, key, &places[taken * key->type->size]);
    rp_store_write(store, shelf, places);
}
