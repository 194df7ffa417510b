#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace ninefold {

/// Changes to a text, by offsets into the original. They must not overlap.
class Edits {
public:
    /// Insertions at one offset keep their order.
    void insert(std::size_t offset, std::string text) { replace(offset, 0, std::move(text)); }
    void replace(std::size_t offset, std::size_t length, std::string text) {
        edits_.push_back({offset, length, std::move(text)});
    }

    std::string appliedTo(std::string_view original) && {
        std::ranges::stable_sort(edits_, {}, &Edit::offset);
        std::string result;
        std::size_t done = 0;
        for (const auto& [offset, length, text] : edits_) {
            result.append(original.substr(done, offset - done)).append(text);
            done = offset + length;
        }
        return result.append(original.substr(done));
    }

private:
    struct Edit {
        std::size_t offset;
        std::size_t length;
        std::string text;
    };

    std::vector<Edit> edits_;
};

} // namespace ninefold
