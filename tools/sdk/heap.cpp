// `new` and `delete`, in the scratch region. The heap lasts for one call, and starts as zeros.
// Each block has a power of two for its size, and a freed block waits for the next of that size.
#include <algorithm>
#include <new>

#include "word_writer.hpp"

namespace sixty::sdk {
namespace {

struct alignas(16) HeapBlock {
    HeapBlock* next_free;
    int size_bits;
};

// A program has no variables of its own, so the heap keeps its state at the start of the region.
struct alignas(16) Heap {
    std::array<HeapBlock*, 32> free_blocks;
    u32 used;
};

Heap& heap() {
    return *at<Heap>(abi::scratch_start);
}

}  // namespace
}  // namespace sixty::sdk

void* operator new(std::size_t size) {
    using namespace sixty::sdk;
    // No hook has this much, and capping the size keeps the sums below from overflowing.
    constexpr std::size_t too_large = std::size_t{1} << 27;
    size = std::clamp<std::size_t>(size, sizeof(HeapBlock), too_large);
    const auto bits = static_cast<int>(std::bit_width(size - 1));
    HeapBlock* block = heap().free_blocks[bits];
    if (block != nullptr) {
        heap().free_blocks[bits] = block->next_free;
        return block + 1;
    }
    const sixty::u32 address = sixty::abi::scratch_start + sizeof(Heap) + heap().used;
    // If the block does not fit, writing its last byte faults, and the console says why.
    *at<volatile char>(address + sizeof(HeapBlock) + (1U << bits) - 1) = 0;
    heap().used += sizeof(HeapBlock) + (1U << bits);
    block = at<HeapBlock>(address);
    block->size_bits = bits;
    return block + 1;
}

void operator delete(void* memory) noexcept {
    using namespace sixty::sdk;
    if (memory == nullptr) return;
    HeapBlock* const block = static_cast<HeapBlock*>(memory) - 1;
    block->next_free = heap().free_blocks[block->size_bits];
    heap().free_blocks[block->size_bits] = block;
}

void* operator new[](std::size_t size) {
    return operator new(size);
}

void operator delete[](void* memory) noexcept {
    operator delete(memory);
}

// std::stable_sort asks for its buffer in this way.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(size);
}
