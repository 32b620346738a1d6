#include "schema/encode.h"

#include "schema/value.h"

typedef enum action {
    COPY,    /* `size` bytes that lie in memory as they are encoded */
    CONVERT, /* one number, whose width, byte order or enum values differ */
    REPEAT,  /* the body once an element */
    CHOOSE,  /* the one ARM of the body that the tag picks */
    ARM,
} action;

typedef struct step {
    action action;
    size_t offset;  /* within the value or element at hand */
    size_t size;    /* of a copy, or of a tag */
    size_t owner;   /* where the struct that holds a list's length begins */
    size_t body;    /* how many of the following steps belong to this one */
    uint64_t tag;   /* the value that picks an arm */
    uint32_t place; /* an arm's encoded number */
    const rp_node *node;
} step;

struct rp_encoder {
    step *steps;
    size_t count;
    size_t mergeable_from; /* steps before this lie in a body that is closed */
    size_t most_bytes;
};

static size_t add_step(rp_encoder *plan, step added) {
    *RP_PUSH(plan->steps, plan->count) = added;
    return plan->count - 1;
}

static void add_copy(rp_encoder *plan, size_t offset, size_t size) {
    step *last = plan->count > plan->mergeable_from ? &plan->steps[plan->count - 1] : NULL;
    if (last != NULL && last->action == COPY && last->offset + last->size == offset) {
        last->size += size;
    } else {
        add_step(plan, (step){.action = COPY, .offset = offset, .size = size});
    }
}

static void close_body(rp_encoder *plan, size_t head) {
    plan->steps[head].body = plan->count - head - 1;
    plan->mergeable_from = plan->count;
}

static bool packs_as_it_lies(const rp_node *node) {
    const uint16_t one = 1;
    const bool little_endian = *(const uint8_t *)&one == 1;
    if (node->kind != rp_field_kind(node->field) || node->size != node->field->size) {
        return false;
    }
    for (uint32_t i = 0; i < node->name_count; i++) {
        if (node->live_values[i] != (int32_t)i) {
            return false;
        }
    }
    return little_endian || node->size == 1;
}

static void compile_field(rp_encoder *plan, const rp_node *node, size_t owner);

static void compile_element(rp_encoder *plan, const rp_node *node, size_t offset) {
    if (node->kind == RP_KIND_STRUCT) {
        for (uint32_t i = 0; i < node->child_count; i++) {
            compile_field(plan, &node->children[i], offset);
        }
    } else if (packs_as_it_lies(node)) {
        add_copy(plan, offset, node->size);
    } else {
        add_step(plan, (step){.action = CONVERT, .offset = offset, .node = node});
    }
}

static void compile_union(rp_encoder *plan, const rp_node *node, size_t owner) {
    const rp_field *tag = rp_type_field(node->owner, node->field->tag);
    const size_t choice =
        add_step(plan, (step){.action = CHOOSE, .offset = owner + tag->offset, .size = tag->size});
    for (uint32_t i = 0; i < node->child_count; i++) {
        const rp_node *arm = &node->children[i];
        const uint64_t value = (uint64_t)rp_names_find(tag->names, arm->field->name);
        const size_t head = add_step(plan, (step){.action = ARM, .tag = value, .place = i + 1});
        compile_field(plan, arm, owner + node->field->offset);
        close_body(plan, head);
    }
    close_body(plan, choice);
}

static void compile_field(rp_encoder *plan, const rp_node *node, size_t owner) {
    const size_t offset = owner + node->field->offset;
    if (node->kind == RP_KIND_UNION) {
        compile_union(plan, node, owner);
    } else if (node->count == 0) {
        compile_element(plan, node, offset);
    } else if (!node->is_list && node->child_count == 0 && packs_as_it_lies(node)) {
        add_copy(plan, offset, (size_t)node->count * node->size);
    } else {
        const size_t head = add_step(
            plan, (step){.action = REPEAT, .offset = offset, .owner = owner, .node = node});
        compile_element(plan, node, 0);
        close_body(plan, head);
    }
}

rp_encoder *rp_encoder_new(const rp_schema *schema) {
    assert(schema->root.field != NULL && schema->lost.text[0] == '\0');
    rp_encoder *plan = rp_allocate(1, sizeof *plan);
    plan->most_bytes = schema->most_bytes;
    compile_element(plan, &schema->root, 0);
    return plan;
}

void rp_encoder_free(rp_encoder *plan) {
    if (plan != NULL) {
        free(plan->steps);
        free(plan);
    }
}

typedef struct encoder {
    uint8_t *at;
    bool exact;
} encoder;

static void put_number(encoder *out, uint64_t value, size_t size) {
    rp_put_number(out->at, value, size);
    out->at += size;
}

static void put_bytes(encoder *out, const uint8_t *bytes, size_t size) {
    enum { PIECE = 16 };
    uint8_t *to = out->at;
    out->at += size;
    if (size >= PIECE && size <= 2 * PIECE) { /* a struct in an array, often; this saves the call */
        memcpy(to, bytes, PIECE);
        memcpy(to + size - PIECE, bytes + size - PIECE, PIECE);
    } else {
        memcpy(to, bytes, size);
    }
}

static void convert(encoder *out, const rp_node *node, const uint8_t *from) {
    const rp_field *field = node->field;
    uint64_t bits = rp_bits_load(from, field->size);
    if (node->kind == RP_KIND_ENUM) {
        uint32_t place = 0;
        while (place < node->name_count && (uint64_t)(int64_t)node->live_values[place] != bits) {
            place++;
        }
        /* A value that the schema has no name for must not pass for one that it has. */
        if (place < node->name_count || bits < node->name_count) {
            bits = place;
        }
        out->exact =
            out->exact && rp_integer_fits((rp_integer){bits, false}, node->kind, node->size);
    } else if (node->kind != RP_KIND_FLOAT) {
        const rp_integer value = rp_integer_widen(bits, field->kind, field->size);
        bits = value.bits;
        out->exact = out->exact && rp_integer_fits(value, node->kind, node->size);
    }
    put_number(out, bits, node->size);
}

static void run(encoder *out, const step *steps, size_t count, const uint8_t *value);

static void repeat(encoder *out, const step *head, const uint8_t *value) {
    const rp_node *node = head->node;
    const size_t stride = node->field->size;
    size_t length = node->count;
    if (node->is_list) {
        const uint64_t stated = rp_bits_load(value + head->owner + node->field->length_offset,
                                             node->field->length_size);
        length = length < node->field->count ? length : node->field->count;
        out->exact = out->exact && stated <= length;
        length = stated < length ? (size_t)stated : length;
        put_number(out, length, RP_LENGTH_SIZE);
    }
    const bool is_plain = head->body == 1 && head[1].action == COPY;
    if (is_plain && head[1].size == stride) {
        put_bytes(out, value + head->offset, length * stride);
        return;
    }
    for (size_t i = 0; i < length; i++) {
        const uint8_t *item = value + head->offset + i * stride;
        if (is_plain) {
            put_bytes(out, item + head[1].offset, head[1].size);
        } else {
            run(out, head + 1, head->body, item);
        }
    }
}

static void choose(encoder *out, const step *head, const uint8_t *value) {
    const uint64_t tag = rp_bits_load(value + head->offset, head->size);
    for (const step *arm = head + 1; arm <= head + head->body; arm += 1 + arm->body) {
        if (arm->tag == tag) {
            put_number(out, arm->place, RP_ARM_SIZE);
            run(out, arm + 1, arm->body, value);
            return;
        }
    }
    put_number(out, 0, RP_ARM_SIZE);
}

static void run(encoder *out, const step *steps, size_t count, const uint8_t *value) {
    for (const step *at = steps; at < steps + count; at += 1 + at->body) {
        if (at->action == COPY) {
            put_bytes(out, value + at->offset, at->size);
        } else if (at->action == CONVERT) {
            convert(out, at->node, value + at->offset);
        } else if (at->action == REPEAT) {
            repeat(out, at, value);
        } else {
            choose(out, at, value);
        }
    }
}

bool rp_encode(const rp_encoder *plan, const void *value, rp_buffer *out) {
    encoder packing = {.at = rp_buffer_extend(out, plan->most_bytes), .exact = true};
    run(&packing, plan->steps, plan->count, value);
    out->size = (size_t)(packing.at - out->bytes);
    return packing.exact;
}
