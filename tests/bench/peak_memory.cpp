#include "bench/peak_memory.h"

#include <fstream>
#include <string>

namespace marblewise::bench {

void resetPeakMemory() {
    std::ofstream{"/proc/self/clear_refs"} << "5";
}

std::optional<double> peakMegabytes() {
    std::ifstream status{"/proc/self/status"};
    for (std::string word; status >> word;) {
        if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes) {
            return kibibytes * 1024 / 1e6;
        }
    }
    return std::nullopt;
}

} // namespace marblewise::bench
