/* Comes before the user's source, with what LeetCode takes for granted. */
#pragma once

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#include <queue>

#include <algorithm>
#include <array>
#include <bitset>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using namespace std;
#endif

/* Follows the user's source. It calls `solve` for each line of standard input. */
#ifdef __cplusplus
#define NINEFOLD_MAIN(solve)                                                                       \
    int main() {                                                                                   \
        FILE* answers = fopen("output.txt", "w");                                                  \
        for (std::string line; std::cin >> line;) {                                                \
            std::vector<std::vector<char>> cells;                                                  \
            for (auto row = line.begin(); row != line.end(); row += 9) {                           \
                cells.emplace_back(row, row + 9);                                                  \
            }                                                                                      \
            solve(cells);                                                                          \
            for (const auto& row : cells) {                                                        \
                fwrite(row.data(), 1, row.size(), answers);                                        \
            }                                                                                      \
            fputc('\n', answers);                                                                  \
            fflush(answers);                                                                       \
        }                                                                                          \
    }
#else
#define NINEFOLD_MAIN(solve)                                                                       \
    int main(void) {                                                                               \
        FILE* answers = fopen("output.txt", "w");                                                  \
        for (char line[82]; scanf("%81s", line) == 1;) {                                           \
            char* cells[9];                                                                        \
            int sizes[9];                                                                          \
            for (int row = 0; row < 9; ++row) {                                                    \
                cells[row] = memcpy(calloc(10, 1), line + row * 9, sizes[row] = 9);                \
            }                                                                                      \
            solve(cells, 9, sizes);                                                                \
            for (int row = 0; row < 9; ++row) {                                                    \
                fwrite(cells[row], 1, 9, answers);                                                 \
            }                                                                                      \
            fputc('\n', answers);                                                                  \
            fflush(answers);                                                                       \
        }                                                                                          \
        return 0;                                                                                  \
    }
#endif

/* A file often has a main of its own, for trying it at home. */
#define main ninefold_unused_main
