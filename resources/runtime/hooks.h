/* What instrumented C and C++ call; see core/program/source/instrumenter.h. It comes before the
   user's first line, so it includes nothing and declares only names of its own. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* An array that may be the board. It may have a spare row and column. */
struct NinefoldView {
    const char* rows[10];
    /* Of the shortest row, if that is known. */
    int columns;
    int cellSize;
};

/* Until the board is first written, arrays that are only read are of interest too. */
extern int ninefold_is_looking;

void ninefold_view(int site, const struct NinefoldView* view);
void ninefold_view_cells(int site, const void* cells, long count, int cellSize);
void ninefold_at(int site);
void ninefold_wrote(int site);
int ninefold_condition(int site, int value);
int ninefold_begin(int site);
void ninefold_round(int site, int run, long value);
void ninefold_end(int site, int run);

#ifndef __cplusplus
#define ninefold_test ninefold_condition
#define ninefold_next(site, run, value) ninefold_round(site, run, (long)(value))

/* An array has the address of its first element; the length behind a pointer is not known. */
#define ninefold_length(a, unknown)                                                                \
    ((const void*)&(a) == (const void*)(a) ? (long)(sizeof(a) / sizeof((a)[0])) : (unknown))
#define ninefold_offer_cells(site, a)                                                              \
    ninefold_view_cells(site, a, ninefold_length(a, 82), sizeof((a)[0]))
#define ninefold_offer_rows(site, a)                                                               \
    if ((const void*)(a)) {                                                                        \
        struct NinefoldView ninefold_rows = {{0}, 10, sizeof((a)[0][0])};                          \
        for (int ninefold_i = 0; ninefold_i < 10 && ninefold_i < ninefold_length(a, 10);           \
             ++ninefold_i) {                                                                       \
            ninefold_rows.rows[ninefold_i] = (const char*)(a)[ninefold_i];                         \
        }                                                                                          \
        ninefold_view(site, &ninefold_rows);                                                       \
    }
#define ninefold_look_cells(site, a)                                                               \
    if (ninefold_is_looking)                                                                       \
    ninefold_offer_cells(site, a)
#define ninefold_look_rows(site, a)                                                                \
    if (ninefold_is_looking)                                                                       \
    ninefold_offer_rows(site, a)
#else
}

namespace ninefold_detail {

/* Only arrays, pointers and containers with data() are looked into: a map would grow. */
template <typename T>
struct Span {
    const T* first;
    long length;
};

template <typename T, decltype(sizeof 0) Length>
Span<T> spanOf(const T (&array)[Length], long /*unknown*/) {
    return {array, Length};
}

template <typename T>
Span<T> spanOf(T* const& pointer, long unknown) {
    return {pointer, pointer ? unknown : 0};
}

template <typename T>
auto spanOf(const T& container, long /*unknown*/)
    -> decltype(spanOf(container.data(), static_cast<long>(container.size()))) {
    return {container.data(), static_cast<long>(container.size())};
}

/* A last argument of 0 prefers the overload that takes an int. */
template <typename Row>
auto view(int site, Span<Row> rows, int /*rank*/) -> decltype(spanOf(*rows.first, 0), void()) {
    NinefoldView view{{}, 10, sizeof *spanOf(*rows.first, 0).first};
    for (long i = 0; i < 10 && i < rows.length; ++i) {
        const auto row = spanOf(rows.first[i], 10);
        view.rows[i] = row.length >= 9 ? reinterpret_cast<const char*>(row.first) : nullptr;
        view.columns = row.length == 9 ? 9 : view.columns;
    }
    ninefold_view(site, &view);
}

template <typename Cell>
void view(int site, Span<Cell> cells, long /*rank*/) {
    ninefold_view_cells(site, cells.first, cells.length, sizeof(Cell));
}

template <typename T>
auto offer(int site, const T& array, int /*rank*/) -> decltype(spanOf(array, 0), void()) {
    view(site, spanOf(array, 82), 0);
}

template <typename T>
void offer(int /*site*/, const T& /*other*/, long /*rank*/) {}

template <typename T>
auto number(const T& value, int /*rank*/) -> decltype(static_cast<long>(value % 2)) {
    return static_cast<long>(value);
}

template <typename T>
long number(const T& /*other*/, long /*rank*/) {
    return -1;
}

} // namespace ninefold_detail

template <typename T>
void ninefold_offer(int site, const T& array) {
    ninefold_detail::offer(site, array, 0);
}

/* An array of variable length cannot be a template's argument. */
inline void ninefold_offer(int /*site*/, ...) {}

#define ninefold_look(site, array)                                                                 \
    if (ninefold_is_looking)                                                                       \
    ninefold_offer(site, array)

inline bool ninefold_test(int site, int value) {
    return ninefold_condition(site, value) != 0;
}

template <typename T>
void ninefold_next(int site, int run, const T& value) {
    ninefold_round(site, run, ninefold_detail::number(value, 0));
}
#endif
