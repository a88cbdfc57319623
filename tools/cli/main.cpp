#include "sixty/roms/programs.hpp"
#include "sixty/tools/cli/run_catalog.hpp"

int main(int argc, char** argv) {
    return sixty::cli::run(argc, argv, sixty::bundled_catalog());
}
