// Builds the arguments of the learner's function, and reports its result. `driver.js` writes the call.
// This comes before the learner's source, so that their macros cannot change it.
#pragma once

#define DG_HOST(name) extern "C" __attribute__((import_module("host"), import_name(#name)))
DG_HOST(rows) int dg_rows();
DG_HOST(columns) int dg_columns();
DG_HOST(copy_rooms) void dg_copy_rooms(int* rooms);
DG_HOST(returned_integer) void dg_returned_integer(long long value);
DG_HOST(returned_real) void dg_returned_real(double value);
DG_HOST(returned_text) void dg_returned_text(const char* text);
extern "C" [[noreturn]] void dg_fail(const char* name, const char* message);
extern "C" void dg_start_counting();
extern "C" void dg_stop_counting();
extern "C" int __main_void();

namespace dg {

using UsualGrid = std::vector<std::vector<int>>;

// The dungeon of one call. It turns into whatever type the parameter has.
class Dungeon {
 public:
  int rows = dg_rows();
  int columns = dg_columns();
  int* row_lengths;

  // `fixed_rows` is the first size of an array parameter, which its type forgets, or 0.
  // A function that is not told the size takes the whole array for the dungeon.
  Dungeon(int fixed_rows, bool is_told_size) : fixed_rows(fixed_rows), is_told_size(is_told_size) {
    dg_copy_rooms(rooms);
    row_lengths = allocate<int>(rows);
    for (int row = 0; row < rows; row++) row_lengths[row] = columns;
  }

  ~Dungeon() {
    while (last_owned) {
      Owned* owned = last_owned;
      last_owned = owned->previous;
      owned->destroy(owned->items);
      delete owned;
    }
  }

  template <class T>
  operator std::vector<std::vector<T>>&() {
    auto& grid = *allocate<std::vector<std::vector<T>>>(1);
    grid.resize(rows);
    for (int row = 0; row < rows; row++) fill(grid[row], row);
    dg_start_counting();
    return grid;
  }

  template <class Pointee>
  operator Pointee*() {
    using Row = std::remove_cv_t<Pointee>;
    if constexpr (std::is_arithmetic_v<Row>) {
      Row* flat = allocate<Row>(rows * columns);
      std::copy_n(rooms, rows * columns, flat);
      dg_start_counting();
      return flat;
    } else {
      if constexpr (std::is_array_v<Row>) require_fit(std::extent_v<Row>);
      // A program's own array starts as zeros, so the rows past the dungeon are there too.
      Row* grid = allocate<Row>(std::max(rows, fixed_rows));
      for (int row = 0; row < rows; row++) fill(grid[row], row);
      dg_start_counting();
      return grid;
    }
  }

 private:
  struct Owned {
    Owned* previous;
    void* items;
    void (*destroy)(void*);
  };

  Owned* last_owned = nullptr;
  int* rooms = allocate<int>(rows * columns);
  int fixed_rows;
  bool is_told_size;

  template <class T>
  T* allocate(int count) {
    T* items = new T[count]();
    last_owned = new Owned{last_owned, items, [](void* owned) { delete[] static_cast<T*>(owned); }};
    return items;
  }

  template <class T>
  void fill(std::vector<T>& target, int row) {
    target.resize(columns);
    fill_items(target.data(), row);
  }

  template <class T, std::size_t Columns>
  void fill(T (&target)[Columns], int row) {
    fill_items(target, row);
  }

  template <class T>
  void fill(T*& target, int row) {
    auto* items = allocate<std::remove_cv_t<T>>(columns);
    fill_items(items, row);
    target = items;
  }

  template <class T>
  void fill_items(T* items, int row) {
    for (int column = 0; column < columns; column++) items[column] = rooms[row * columns + column];
  }

  void require_fit(int fixed_columns) {
    int wanted_rows = fixed_rows > 0 ? fixed_rows : rows;
    if (rows > wanted_rows || columns > fixed_columns) {
      dg_fail("Unsupported", "a dungeon larger than its fixed array");
    }
    if (!is_told_size && (rows < wanted_rows || columns < fixed_columns)) {
      dg_fail("Unsupported", "a dungeon smaller than its fixed array");
    }
  }
};

// A template parameter would take the `Dungeon` itself, so the usual type is given wherever it is accepted.
template <bool takes_usual>
auto& grid_argument(Dungeon& dungeon) {
  if constexpr (takes_usual) {
    return dungeon.operator UsualGrid&();
  } else {
    return dungeon;
  }
}

template <class T>
void report(const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    dg_returned_text(value ? "true" : "false");
  } else if constexpr (std::is_integral_v<T>) {
    dg_returned_integer(value);
  } else if constexpr (std::is_floating_point_v<T>) {
    dg_returned_real(value);
  } else if constexpr (std::is_convertible_v<T, std::string>) {
    dg_returned_text(('"' + std::string(value) + '"').c_str());
  } else {
    dg_returned_text("a value that is not a number");
  }
}

template <class Call>
void call_and_report(Call call) {
  if constexpr (std::is_void_v<decltype(call())>) {
    call();
    dg_stop_counting();
    dg_returned_text("void");
  } else {
    auto value = call();
    dg_stop_counting();
    report(value);
  }
}

// Never called. The templates that most solutions use are instantiated here, once, and not in each compile.
inline void instantiate_common_templates(Dungeon& dungeon) {
  UsualGrid grid = grid_argument<true>(dungeon);
  UsualGrid table(1, std::vector<int>(1, 1));
  table.assign(1, std::vector<int>(1));
  table.resize(1, grid.back());
  table[0].push_back(std::max(1, std::min(table[0][0], 1)));
  std::vector<std::vector<long long>> wide(1, std::vector<long long>(1, 1));
}

}  // namespace dg
