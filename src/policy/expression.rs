//! CEL expressions, with the limits on size, depth and cost that the interpreter lacks.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, LazyLock};

use cel::common::ast::{CallExpr, EntryExpr, Expr, IdedExpr, LiteralValue, operators};
use cel::extractors::This;
use cel::parser::PrattParser;
use cel::{Context, Env, ExecutionError, Value, extensions};

const LONGEST_SOURCE: usize = 4096;
const DEEPEST_NESTING: u16 = 32;
const DEEPEST_TREE: usize = 64;
/// In steps of evaluation, and in bytes and elements built, for one expression on one object.
const BUDGET: i64 = 1_000_000;
/// Not a legal identifier, so no expression can name it.
const METER: &str = "@meter";
const HAS_BUDGET: &str = "@has_budget";

static ENV: LazyLock<Arc<Env>> = LazyLock::new(|| {
    let mut env = Env::stdlib().with_optional_support(true);
    // Adding each extension once to a new environment cannot conflict.
    let _ = env.add_extension(extensions::strings).and_then(|()| env.add_extension(extensions::encoders));
    Arc::new(env)
});

#[derive(Clone, Debug)]
pub(crate) struct Expression(IdedExpr);

impl Expression {
    pub fn compile(source: &str) -> Result<Self, String> {
        if source.len() > LONGEST_SOURCE {
            return Err(format!("the expression is longer than {LONGEST_SOURCE} bytes"));
        }
        let parser = PrattParser::new().max_recursion_depth(DEEPEST_NESTING).enable_optional_syntax(true);
        let mut tree = parser.parse(source).map_err(|errors| match errors.errors.first() {
            Some(error) => format!("invalid CEL at column {}: {}", error.pos.1, error.msg),
            None => "invalid CEL".to_owned(),
        })?;
        meter(&mut tree, 0).ok_or(format!("the expression is nested more than {DEEPEST_TREE} deep"))?;
        Ok(Self(tree))
    }

    /// The object's top-level fields are the variables.
    pub fn evaluate(&self, fields: &[(&str, serde_json::Value)]) -> Result<bool, String> {
        let budget = Arc::new(AtomicI64::new(BUDGET));
        let mut context = Context::with_env(Arc::clone(&ENV));
        for (name, value) in fields {
            context.add_variable_from_value(*name, to_cel(value));
        }
        let remaining = Arc::clone(&budget);
        let charge = move |value: Value, weight: i64| {
            let cost =
                if weight < 0 { length(&value).saturating_mul(-weight) } else { size(&value).saturating_mul(weight) };
            let left = remaining.fetch_sub(cost.min(BUDGET + 1), Ordering::Relaxed) - cost.min(BUDGET + 1);
            if left < 0 { Err(ExecutionError::function_error(METER, "")) } else { Ok(value) }
        };
        let remaining = Arc::clone(&budget);
        let declared = (context.add_function(METER, charge))
            .and_then(|()| context.add_function(HAS_BUDGET, move || remaining.load(Ordering::Relaxed) >= 0))
            .and_then(|()| context.add_function("matches", matches));
        declared.map_err(|error| error.to_string())?;

        match context.resolve(&self.0) {
            _ if budget.load(Ordering::Relaxed) < 0 => Err("it costs too much on this object".into()),
            Ok(Value::Bool(holds)) => Ok(holds),
            Ok(_) => Err("its result is not true or false".into()),
            Err(error @ (ExecutionError::NoSuchKey(_) | ExecutionError::UndeclaredReference(_))) => {
                Err(error.to_string())
            }
            // The interpreter's other messages quote the object's values.
            Err(_) => Err("an operator or a function does not apply to its arguments".into()),
        }
    }
}

/// A small engine: the interpreter's own would double the size of the wasm.
fn matches(This(text): This<Arc<String>>, pattern: Arc<String>) -> Result<bool, ExecutionError> {
    let regex = regex_lite::RegexBuilder::new(&pattern).size_limit(1 << 16).build();
    regex.map(|regex| regex.is_match(&text)).map_err(|error| ExecutionError::function_error("matches", error))
}

/// Wraps whatever can loop or grow in a call that charges for it. Returns the tree's size, unless it is too deep.
fn meter(tree: &mut IdedExpr, depth: usize) -> Option<i64> {
    let below = |children: &mut dyn Iterator<Item = &mut IdedExpr>| {
        children.map(|child| meter(child, Some(depth + 1).filter(|depth| *depth <= DEEPEST_TREE)?)).sum::<Option<i64>>()
    };
    let (size, grows) = match &mut tree.expr {
        Expr::Call(call) => {
            let size = below(&mut call.target.as_deref_mut().into_iter().chain(&mut call.args))?;
            // These multiply their arguments' sizes, so the arguments must be small.
            if matches!(call.func_name.as_str(), "replace" | "join" | "format") {
                call.target.as_deref_mut().into_iter().chain(&mut call.args).for_each(|argument| wrap(argument, 100));
            }
            // These read the whole of a field, which a loop can make them do again and again.
            let is_named = call.target.is_some() && call.func_name != "size";
            if is_named || [operators::EQUALS, operators::NOT_EQUALS, operators::IN].contains(&call.func_name.as_str())
            {
                let operands = call.target.as_deref_mut().into_iter().chain(&mut call.args);
                operands.filter(|operand| matches!(operand.expr, Expr::Select(_))).for_each(|field| wrap(field, 1));
            }
            let extends_result = call
                .args
                .first()
                .is_some_and(|first| matches!(&first.expr, Expr::Ident(name) if name.starts_with(['@', '_'])));
            (size, call.func_name == operators::ADD && !extends_result)
        }
        Expr::Comprehension(each) => {
            let step = below(&mut [&mut each.loop_cond, &mut each.loop_step].into_iter())?;
            let rest = below(&mut [&mut each.iter_range, &mut each.accu_init, &mut each.result].into_iter())?;
            wrap(&mut each.iter_range, -step);
            // `all` and `exists` go on past an error, so a spent budget must end the loop itself.
            let (id, condition) = (each.loop_cond.id, std::mem::take(&mut each.loop_cond));
            each.loop_cond = call(id, operators::LOGICAL_AND, vec![call(id, HAS_BUDGET, Vec::new()), condition]);
            (step + rest, false)
        }
        Expr::List(list) => (below(&mut list.elements.iter_mut())?, !list.elements.is_empty()),
        Expr::Map(map) => {
            let entries = map.entries.iter_mut().filter_map(|entry| match &mut entry.expr {
                EntryExpr::MapEntry(entry) => Some([&mut entry.key, &mut entry.value]),
                EntryExpr::StructField(_) => None,
            });
            (below(&mut entries.flatten())?, true)
        }
        Expr::Select(select) => (below(&mut std::iter::once(&mut *select.operand))?, false),
        Expr::Struct(_) => return None,
        _ => (0, false),
    };
    if grows {
        wrap(tree, 1);
    }
    Some(size + 1)
}

/// Charges `weight` for each byte and element of the value, or if negative, for each of its own elements.
fn wrap(tree: &mut IdedExpr, weight: i64) {
    let id = tree.id;
    let args = vec![std::mem::take(tree), IdedExpr { id, expr: Expr::Literal(LiteralValue::Int(weight.into())) }];
    *tree = call(id, METER, args);
}

fn call(id: u64, function: &str, args: Vec<IdedExpr>) -> IdedExpr {
    IdedExpr { id, expr: Expr::Call(CallExpr { func_name: function.into(), target: None, args }) }
}

fn length(value: &Value) -> i64 {
    let length = match value {
        Value::List(items) => items.len(),
        Value::Map(map) => map.map.len(),
        Value::String(text) => text.len(),
        Value::Bytes(bytes) => bytes.len(),
        _ => 1,
    };
    length.try_into().unwrap_or(i64::MAX)
}

fn size(value: &Value) -> i64 {
    match value {
        Value::List(items) => 1 + items.iter().map(size).sum::<i64>(),
        Value::Map(map) => 1 + map.map.values().map(size).sum::<i64>(),
        other => 1 + length(other),
    }
}

/// Whole numbers are signed, as they are for Flux.
fn to_cel(json: &serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match json {
        Json::Null => Value::Null,
        Json::Bool(value) => Value::Bool(*value),
        Json::Number(number) => {
            number.as_i64().map_or_else(|| Value::Float(number.as_f64().unwrap_or_default()), Value::Int)
        }
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => Value::List(Arc::new(items.iter().map(to_cel).collect())),
        Json::Object(fields) => fields
            .iter()
            .map(|(key, value)| (key.clone(), to_cel(value)))
            .collect::<std::collections::HashMap<_, _>>()
            .into(),
    }
}
