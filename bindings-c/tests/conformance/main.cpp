// Runs every case of tests/conformance through movetext.hpp, and so through the C interface.
// Usage, from the root: conformance SCRATCH_FILE

#include <iostream>
#include <set>

#include "board_operations.hpp"
#include "finding_operations.hpp"
#include "game_operations.hpp"

namespace {

const Names step_fields = {"op", "input", "input_hex", "options", "node", "expect", "error"};

const Operations operations = [] {
  Operations all;
  for (Operations some : {board_operations, finding_operations, game_operations}) all.merge(some);
  return all;
}();

void run_step(State& state, const Json& fields, const Matcher& matcher, const std::string& place) {
  const Step step{fields};
  const auto operation = operations.find(fields.at("op"));
  if (operation == operations.end()) throw Failure("unknown operation " + shown(fields["op"]));
  if (operation->second.options != by_name)
    refuse_unknown(step.settings(), operation->second.options, "option");
  if (fields.contains("expect") && fields.contains("error"))
    throw Failure("a step cannot both succeed and fail");

  Json value;
  try {
    if (fields.contains("node")) state.node = state.game.value().node_at(fields["node"]);
    value = operation->second.run(state, step);
  } catch (const mt::Error& error) {
    if (!fields.contains("error")) throw Failure(place + ": " + error.kind() + ": " + error.what());
    matcher.match(fields["error"], {{"kind", error.kind()}, {"message", error.message()}}, place + " error");
    return;
  }
  if (fields.contains("error")) throw Failure(place + ": expected an error, got " + shown(value));
  if (fields.contains("expect")) matcher.match(fields["expect"], value, place);
}

void run_case(const Json& first, const Matcher& matcher, const char* scratch_file) {
  State state;
  state.scratch_file = scratch_file;
  refuse_unknown(first, step_fields + Names{"name", "why", "then"}, "field");
  run_step(state, first, matcher, "step 1");
  int number = 1;
  for (const Json& step : first.value("then", Json::array())) {
    refuse_unknown(step, step_fields, "field");
    run_step(state, step, matcher, "step " + std::to_string(++number));
  }
}

/// The case with spaces after each text that it reads, so that the reader's shortcut is taken.
Json padded(Json step) {
  const bool reads = step.at("op") == "read" || step.at("op") == "check";
  if (reads && step.value("input", Json()).is_string())
    step["input"] = text_of(step["input"]) + std::string(100, ' ');
  if (step.contains("then")) step["then"] = each_of(step["then"], padded);
  return step;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw Failure("usage: conformance SCRATCH_FILE");
  const char* chosen = std::getenv("MOVETEXT_CONFORMANCE");
  const std::filesystem::path folder = chosen && *chosen ? chosen : "tests/conformance";
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".json") files.insert(entry.path());
  }

  const Matcher matcher(folder);
  int passed = 0, failed = 0;
  for (const auto& file : files) {
    for (const Json& each : Json::parse(read_file(file))) {
      std::string name = each.at("name");
      try {
        run_case(each, matcher, argv[1]);
        name += " (padded)";
        if (const Json again = padded(each); again != each) run_case(again, matcher, argv[1]);
        ++passed;
      } catch (const std::exception& error) {
        std::cout << "FAILED " << file.filename().string() << ": " << name << "\n  " << error.what() << '\n';
        ++failed;
      }
    }
  }
  if (passed + failed == 0) throw Failure("there are no cases in " + folder.string());
  std::cout << passed << " passed, " << failed << " failed\n";
  return failed == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
