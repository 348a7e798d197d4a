// What makes this 32-bit Clang act as a judge's 64-bit GCC. `dialect.js` rewrites the source to use it.
#pragma once

namespace dg {

// `v.size()->*dg::widen` has 64 bits, so that `long i = v.size() - 2` can be -1.
// No other operator that can be written after a call binds so tightly.
inline constexpr struct Widen {
} widen;

template <class T>
[[gnu::always_inline]] constexpr auto operator->*(T size, Widen) {
  if constexpr (std::is_same_v<T, std::size_t>) {
    return static_cast<unsigned long long>(size);
  } else {
    return size;
  }
}

// In C, what `malloc` gives needs no cast.
struct AnyPointer {
  void* address;
  template <class T>
  operator T*() const {
    return static_cast<T*>(address);
  }
};

inline AnyPointer any_malloc(std::size_t size) { return {std::malloc(size)}; }
inline AnyPointer any_calloc(std::size_t count, std::size_t size) { return {std::calloc(count, size)}; }
inline AnyPointer any_realloc(void* old, std::size_t size) { return {std::realloc(old, size)}; }

// Two types that are one and the same on a judge.
template <class A, class B, class Narrow, class Wide>
concept EitherOrder = (std::same_as<A, Narrow> && std::same_as<B, Wide>) ||
                      (std::same_as<A, Wide> && std::same_as<B, Narrow>);

template <class A, class B>
concept SameOnJudge =
    EitherOrder<A, B, long, long long> || EitherOrder<A, B, unsigned long, unsigned long long>;

}  // namespace dg

namespace std {

template <class A, class B>
  requires dg::SameOnJudge<A, B>
constexpr auto min(A a, B b) {
  return b < a ? b : a;
}

template <class A, class B>
  requires dg::SameOnJudge<A, B>
constexpr auto max(A a, B b) {
  return a < b ? b : a;
}

constexpr int __lg(unsigned long long n) { return bit_width(n) - 1; }

}  // namespace std
